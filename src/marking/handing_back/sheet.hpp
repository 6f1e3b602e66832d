#pragma once

#include <functional>
#include <span>

#include "marking/classroom/classroom.hpp"

/// The sheet that a pupil gets back. It names no other pupil, and runs no script.
namespace marelle::marking {

/// One pupil's sheet, as an element of HTML.
std::string sheet_article(const Classroom& room, const Row& row, Language language);

using ArticleWriter = std::function<std::string(const Classroom&, const Row&, Language)>;

/// One self-contained HTML document, where each of the `rows` starts a page.
std::string sheets_html(const Classroom& room, std::span<const Row* const> rows, Language language,
                        const ArticleWriter& article = sheet_article);

/// A document for each row, in order, under names that differ and that Windows accepts.
/// Zipped, those of Moodle's participants are its feedback files.
std::vector<TextFile> sheet_files(const Classroom& room, Language language,
                                  const ArticleWriter& article = sheet_article);

/// True if `start`, the start of a file, is that of such a document.
bool is_feedback_sheet(std::string_view start);

/// A line of one text that is not in the other, counted from 1 in its own.
struct ChangedLine {
    bool is_added = false;
    int number = 0;
    std::string_view text;
};

std::vector<ChangedLine> changed_lines(std::string_view before, std::string_view after);

/// The example's grid, with the cells at fault and the paths, as SVG; empty if it has none to draw.
std::string board_svg(const Exercise& exercise, const FunctionReport& function);

}  // namespace marelle::marking
