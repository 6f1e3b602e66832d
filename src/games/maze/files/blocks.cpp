#include "games/maze/files/blocks.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "games/maze/rules/sides.hpp"

namespace marelle::maze {
namespace {

/// True if the first row is single signs or numbers with spaces between them.
bool is_spaced_out(const Table& table) {
    const Cells words = cut(table.text(0), by_spaces);
    const auto is_single = [](std::string_view word) { return character_count(word) == 1; };
    return words.size() > 1 &&
           2 * std::count_if(words.begin(), words.end(), is_single) > std::ssize(words);
}

/// True if every other character is a space, from each row's `first` on.
bool has_blank_columns(const Table& table, std::size_t first) {
    for (int row = 0; row < table.rows(); ++row) {
        const Cells signs = cut(table.text(row), by_characters);
        for (std::size_t at = first + 1; at < signs.size(); at += 2) {
            if (signs[at] != " ") {
                return false;
            }
        }
    }
    return true;
}

/// The columns of a drawing. Blank ones on either side are floor, unless they lie outside what is
/// mostly drawn.
void settle_columns(Table& table) {
    std::vector<std::size_t> starts;
    std::vector<int> ends;
    int longest = 0;
    for (int row = 0; row < table.rows(); ++row) {
        const std::string_view text = table.text(row);
        const std::size_t end = text.find_last_not_of(" \t") + 1;
        starts.push_back(text.find_first_not_of(" \t"));
        ends.push_back(is_ascii(text) ? static_cast<int>(end)
                                      : character_count(text.substr(0, end)));
        longest = std::max(longest, ends.back() + static_cast<int>(text.size() - end));
    }
    const auto is_usual = [](const auto& values, auto value) {
        return 2 * std::count(values.begin(), values.end(), value) >= std::ssize(values);
    };
    const std::size_t first = *std::min_element(starts.begin(), starts.end());
    const int end = *std::max_element(ends.begin(), ends.end());
    table.first_column = is_usual(starts, first) && end > 0 ? static_cast<int>(first) : 0;
    table.most_columns =
        std::min(is_usual(ends, end) ? end : longest, INT_MAX / 2) - table.first_column;
    table.most_columns = std::min(table.most_columns, largest_side + 1);
}

/// The same rows with only every other character.
Table without_blank_columns(const Table& table) {
    Table packed = table.part(0, 0);
    packed.first_column = 0;
    packed.most_columns = (table.most_columns + 1) / 2;
    packed.padded = true;
    for (int row = 0; row < table.rows(); ++row) {
        const Cells signs = table.cells(row);
        std::string text;
        for (std::size_t at = 0; at < signs.size(); at += 2) {
            text += signs[at];
        }
        packed.add_row(text, table.place(row));
    }
    return packed;
}

}  // namespace

Result<Blocks> cut_blocks(Table& table, std::vector<Error>& warnings) {
    if (table.rows() > largest_side) {
        return fail(too_many_cells(largest_side, table.place(largest_side)));
    }
    const bool spaced = table.is_loose() && is_spaced_out(table);
    const bool has_numbers = has_any(table.text(0), "0123456789");
    int step = 1;
    if (spaced && has_numbers) {
        table.separator = by_spaces;
    } else if (table.is_loose() || (table.separator != by_list && spread_only_column(table))) {
        table.separator = by_characters;
        settle_columns(table);
        // Rows of digits have no blank to lose, so a short one is a fault.
        table.padded = !has_numbers || contains(trim(table.text(table.rows() / 2)), ' ');
        step = spaced && table.width(0) > 4 && has_blank_columns(table, table.first_column) ? 2 : 1;
        if (table.first_column > 0) {
            warnings.push_back({Message("maze.file.indent"), {table.place(0).line, 0}});
        }
    }
    const auto locate = [&table, step](Position cell, Message cause) {
        return table.at({cell.row, cell.column * step}, std::move(cause));
    };
    if (step == 2) {
        warnings.push_back({Message("assumed.maze.spaced"), {table.place(0).line, 0}});
    }
    return (step == 2 ? symbols_of(without_blank_columns(table), largest_side)
                      : symbols_of(table, largest_side))
        .map([&locate](SymbolGrid symbols) {
            return Blocks{std::move(symbols), locate};
        });
}

}  // namespace marelle::maze
