#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sheets/figure.hpp"

/// Printable sheets: one SVG layout for the PDF, the HTML and the page.
namespace marelle::sheets {

/// The limits on a page, on a document, on a class list, and on a name in characters.
inline constexpr int most_per_page = 6;
inline constexpr int most_pages = 2000;
inline constexpr int most_names = 1000;
inline constexpr int longest_name = 100;

/// A puzzle of any game.
struct Printable {
    Size size;
    Label label;
    std::string code;
    /// How many such puzzles suit a page.
    int per_page = 1;
    std::function<Result<Figure>(Document, const Progress&)> figure;
};

/// One pupil's puzzles, all of one game. A set starts on a new page.
struct Set {
    /// Empty for a blank name line.
    std::string name;
    std::vector<Printable> puzzles;
};

enum class Paper { a4, letter };

struct PageSetup {
    Paper paper = Paper::a4;
    /// From 1 to `most_per_page`.
    int per_page = 1;
    Language language = Language::english;
    /// The seed that made the puzzles, if one did. Each page shows it.
    std::optional<std::uint64_t> seed;
};

/// Refuses a document of that many pages, if it is empty or over the limit.
Result<void> check_page_count(std::int64_t pages);

/// The pages of the sheets, or of their answer key in the same order, each a whole SVG document.
Result<std::vector<std::string>> draw_pages(const std::vector<Set>& sets, Document document,
                                            const PageSetup& setup, const Progress& progress = {});

/// A self-contained HTML document that prints `pages`, one a sheet.
std::string to_html(const std::vector<std::string>& pages, Document document,
                    const PageSetup& setup);

struct ClassList {
    std::vector<std::string> names;
    /// What was assumed, and each line that was left out as a title or a total.
    std::vector<Error> warnings;
    /// The same names, as they would read if their two columns were the other way round.
    std::vector<std::string> swapped;
};

/// The pupils of a class list: a name a line, or a spreadsheet's CSV export.
Result<ClassList> read_names(std::string_view bytes);

/// How many names were read, with the first and the last, for the teacher to check at a glance.
Message summary_of(const ClassList& list);

}  // namespace marelle::sheets
