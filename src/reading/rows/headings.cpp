#include "reading/rows/headings.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "reading/rows/line_cells.hpp"

namespace marelle {

Labels row_labels(const Block& block, int first, std::string_view heads, const Dialect& dialect) {
    if (heads.empty() || block.rows() - first < 2) {
        return Labels::no;
    }
    const std::string_view model = block.text(first);
    std::vector<std::string> names = cells_like(heads, model, dialect);
    if (!names.empty() && is_among(lower_case(names.front()), "ligne lignes row rows n° index")) {
        names.front().clear();
    }
    const bool empty_corner = heads.starts_with(' ') || (!names.empty() && names.front().empty());
    std::erase(names, "");
    const auto unnamed = width_of(model, dialect) - std::ssize(names);
    if (unnamed < 0 || unnamed > 1 || is_row_of_characters(model, dialect)) {
        return Labels::no;
    }
    const auto label_of = [&](int row) {
        const std::vector<std::string> cells = cells_like(block.text(row), model, dialect);
        return cells.empty() ? "" : cells.front();
    };
    const int start = label_of(first) == "0" ? 0 : 1;
    bool counts = true;
    bool is_named = true;
    for (int row = first; row < block.rows() && (counts || is_named); ++row) {
        const std::string label = label_of(row);
        counts = counts && to_integer(label) == start + row - first;
        is_named = is_named && is_ascii_letter(label[0]) && !dialect.is_cell(label);
    }
    if (empty_corner && unnamed == 1) {
        return counts || is_named ? Labels::yes : Labels::no;
    }
    // Between spaces, the words of any title could pass for headings.
    const auto is_short = [&names](const std::string& name) {
        return name.size() <= 3 && name.size() == names.front().size();
    };
    const bool are_headings =
        names.size() > 1 &&
        (delimiter_of(model, dialect) != ' ' || std::all_of(names.begin(), names.end(), is_short));
    const bool is_likely = counts && are_headings && block.rows() - first > 2;
    return is_likely && dialect.has_large_numbers ? Labels::maybe : Labels::no;
}

void doubt_titles(Block& block, const Dialect& dialect) {
    const std::string_view row = block.text(0);
    // Between spaces, `Exercise 2` has the width of two cells.
    if (dialect.square ||
        (delimiter_of(row, dialect) == ' ' && !is_row_of_characters(row, dialect))) {
        return;
    }
    const auto is_lower_case = [](char byte) { return byte >= 'a' && byte <= 'z'; };
    for (const Line* title : {&block.lines.around.above, &block.lines.around.below}) {
        const std::vector<std::string> cells = cells_like(title->text, row, dialect);
        const bool is_prose = std::any_of(title->text.begin(), title->text.end(), is_lower_case);
        const bool may_be_row = !is_prose || !is_row_of_characters(row, dialect);
        if (may_be_row && std::ssize(cells) == width_of(row, dialect) &&
            std::any_of(cells.begin(), cells.end(), dialect.is_cell)) {
            block.warnings.push_back(
                {Message("table.taken_for_title").with("text", excerpt(trim(title->text))),
                 {title->number, 0}});
        }
    }
}

bool has_column_numbers(const Block& block, const Dialect& dialect) {
    const std::vector<std::string_view> words = words_between_separators(block.text(0));
    if (words.size() < 2 || block.rows() < 3) {
        return false;
    }
    std::int64_t expected = words.front() == "0" ? 0 : 1;
    const auto counts = [&](std::string_view word) { return to_integer(word) == expected++; };
    return std::all_of(words.begin(), words.end(), counts) &&
           (!dialect.is_cell(words.back()) ||
            row_labels(block, 1, block.text(0), dialect) == Labels::yes);
}

}  // namespace marelle
