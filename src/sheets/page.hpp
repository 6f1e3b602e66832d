#pragma once

#include "sheets/worksheet.hpp"

namespace marelle::sheets {

/// What goes on one page.
struct Page {
    std::string_view pupil;
    /// The same on a pupil's sheets and on their key, and on no others.
    std::string_view stamp;
    std::vector<Figure> figures;
    /// The number of its first puzzle in the pupil's set, from 1.
    int first_puzzle = 1;
    /// How many puzzles to make room for, so that a last page looks like the others.
    int slots = 1;
    /// Its rank among the pupil's pages, from 1, and how many those are.
    int number = 1;
    int count = 1;
};

/// A paper's width and height in millimetres.
Point millimetres_of(Paper paper);

/// The page as an SVG document, with its puzzles as large as fits; or which is too large to read.
Result<std::string> draw_page(const Page& page, Document document, const PageSetup& setup);

/// `cause`, said of a pupil's puzzle.
Error about_puzzle(int number, std::string_view pupil, Message cause);

}  // namespace marelle::sheets
