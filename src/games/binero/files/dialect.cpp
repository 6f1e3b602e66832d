#include <algorithm>

#include "base/text.hpp"
#include "games/binero/files/parts.hpp"
#include "games/binero/rules/limits.hpp"

namespace marelle::binero {
namespace {

/// A line of 16, 36 or 64 cells may be a square grid, or a row of a large one.
Alone alone(std::string_view line, const std::optional<LongLines>& asked, std::string_view marks) {
    line = trim(line);
    const std::size_t cells = line.size();
    std::size_t side = 4;
    while (side * side < cells) {
        ++side;
    }
    if (side * side != cells || !made_of(line, marks)) {
        return contains(line.substr(0, 4), 'x') && is_unruly_id(line) ? Alone::yes : Alone::no;
    }
    if (asked == LongLines::grid && cells <= limits::binero_side) {
        return Alone::no;
    }
    return asked == LongLines::lines || cells > limits::binero_side ? Alone::yes : Alone::maybe;
}

bool is_blank_row(std::string_view blank, std::string_view row) {
    if (blank.empty()) {
        // An editor may have stripped a row of spaces.
        return made_of(row, "01 ") && (row.starts_with(' ') || row.find("  ") != row.npos) &&
               2 * std::ssize(words_of(row)) <= std::ssize(row);
    }
    const auto tabs = [](std::string_view line) {
        return std::count(line.begin(), line.end(), '\t');
    };
    return tabs(blank) > 0 ? tabs(blank) == tabs(row) && separator_of(row) == '\t'
                           : blank.size() == row.size() && made_of(row, "01 ");
}

/// True for a spreadsheet's margin, between two titles or under a grid.
bool is_margin(const Table& table) {
    return !table.is_loose() && table.separator != by_list && table.size_line.number == 0 &&
           table.rows() != table.width(0) && is_empty_row(table.joined(' '));
}

}  // namespace

Dialect dialect_of(const ReadOptions& options) {
    const std::string marks = "01.-_xX?*·" + replace_all(options.digits, ",", "");
    const auto is_alone = [asked = options.long_lines, marks](std::string_view line) {
        return alone(line, asked, marks);
    };
    return {.grid_key = "rows",
            .keys = "allow_duplicates signs",
            .records_key = "signs",
            .marks = marks,
            .max_rows = limits::binero_side,
            .is_square = true,
            .is_cell = is_cell_text,
            .is_blank_row = is_blank_row,
            .alone = is_alone,
            .is_no_puzzle = is_margin,
            .diagrams = diagrams_of_signs()};
}

std::vector<Table> stacked_grids(const Table& whole) {
    constexpr int smallest = 4;
    if (whole.is_loose() || whole.separator == by_list || whole.rows() <= 2 * smallest ||
        whole.size_line.number != 0 || whole.rows() <= whole.width(0)) {
        return {};
    }
    Table table = whole;
    drop_margins(table);
    const int side = table.width(0);
    for (int gap = 1; gap <= 3 && side >= smallest; ++gap) {
        bool fits = table.rows() > side && (table.rows() + gap) % (side + gap) == 0;
        std::vector<Table> grids;
        for (int row = 0; fits && row < table.rows(); ++row) {
            fits = row % (side + gap) < side || is_empty_row(table.text(row));
            if (row % (side + gap) == 0) {
                grids.push_back(table.part(row, side));
            }
        }
        if (fits) {
            return grids;
        }
    }
    return {};
}

}  // namespace marelle::binero
