#include "reading/literals/literal.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace marelle {
namespace {

/// The cells of the first rows, which are enough to tell what a table is.
Cells sample_of(const Table& table) {
    constexpr std::size_t enough = 256;
    Cells sample;
    for (int row = 0; row < table.rows() && sample.size() < enough; ++row) {
        const Cells cells = table.cells(row);
        sample.insert(sample.end(), cells.begin(), cells.end());
    }
    return sample;
}

}  // namespace

void Literal::append(const Literal& row) {
    table.separator = by_list;
    bracket = row.bracket;
    quoted = quoted && row.quoted;
    fault = fault ? fault : row.fault;
    // What is kept is past every game's limit, so that it is the game that names its own.
    if (std::cmp_less(table.rows(), most_cells_in_row)) {
        table.add_row(row.table.text(0), row.table.place(0));
    }
    if (table.odd_cells.size() < Table::most_odd_cells) {
        const auto& odd = row.table.odd_cells;
        table.odd_cells.insert(table.odd_cells.end(), odd.begin(), odd.end());
    }
}

bool is_like_line(std::string_view text, const Dialect& dialect) {
    const auto is_mark = [&](char byte) {
        return byte == ' ' || is_digit(byte) || contains(dialect.marks, byte);
    };
    return character_count(text) > 1 && !dialect.is_cell(text) &&
           (std::all_of(text.begin(), text.end(), is_mark) || dialect.draws(text));
}

void take_as_lines(Literal& row, bool nested, const Dialect& dialect) {
    if (row.kind != Literal::Kind::row || !row.quoted) {
        return;
    }
    constexpr std::ptrdiff_t enough = 64;
    const Cells strings = row.table.cells(0);
    const auto sample = std::min(std::ssize(strings), enough);
    const auto like_line = [&](std::string_view text) { return is_like_line(text, dialect); };
    if (strings.size() != row.strings.size() ||
        (2 * std::count_if(strings.begin(), strings.begin() + sample, like_line) < sample &&
         !dialect.are_rows(strings, nested))) {
        return;
    }
    Table lines = row.table.part(0, 0);
    for (std::size_t index = 0; index < strings.size(); ++index) {
        lines.add_row(strings[index], row.strings[index]);
    }
    lines.separator = usual_separator(lines) == by_spaces ? by_spaces : by_characters;
    row = {Literal::Kind::table, std::move(lines), '[', {}, true, std::move(row.fault)};
}

bool resembles_coordinates(const Literal& literal) {
    if (literal.quoted || literal.table.width(0) != 2) {
        return false;
    }
    const Cells cells = sample_of(literal.table);
    const auto is_step = [](std::string_view text) { return is_among(text, "0 1 -1"); };
    const bool only_steps = std::all_of(cells.begin(), cells.end(), is_step);
    const bool steps_back = only_steps && std::count(cells.begin(), cells.end(), "-1") > 0;
    const bool round = literal.bracket == '(';
    // Two pairs may well be a square grid.
    return literal.table.rows() == 2 ? round && only_steps : round || steps_back;
}

bool resembles_puzzle(const Literal& literal, const Dialect& dialect) {
    const Table& table = literal.table;
    if (table.is_loose()) {
        return true;
    }
    const Cells cells = sample_of(table);
    // `[[0] * 4]`, C's `{{0}}` and `[xs, ys]` are far more common than such grids.
    const bool is_code = (table.rows() == 1 && (literal.fault || literal.bracket == '{')) ||
                         (table.rows() <= 2 && literal.bracket == ' ');
    return 2 * std::count_if(cells.begin(), cells.end(), dialect.is_cell) > std::ssize(cells) &&
           !resembles_coordinates(literal) && !is_code;
}

}  // namespace marelle
