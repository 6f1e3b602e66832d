#include "reading/literals/bracket.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "reading/rows/lines.hpp"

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

/// True for a string that is a whole row of a grid rather than a cell.
bool is_like_line(std::string_view text, const Dialect& dialect) {
    return character_count(text) > 1 && !dialect.is_cell(text) &&
           (made_of(text, dialect.marks + " 0123456789") || dialect.draws(text));
}

}  // namespace

void Bracket::blame(Message cause, std::string_view text, Place where) {
    if (!rows.fault) {
        rows.fault = {std::move(cause).with("text", excerpt(text)), where};
    }
}

void Bracket::add_row(std::string_view text, Place where, char row_sign) {
    rows.table.separator = by_list;
    rows.row_sign = row_sign;
    // What is kept is past every game's limit, so that it is the game that names its own.
    if (std::cmp_less(rows.table.rows(), most_cells_in_row)) {
        rows.table.add_row(text, where);
    }
}

bool starts_grid(const Bracket& list, bool nested, const Dialect& dialect) {
    const bool has_rows = list.rows.table.rows() > 0;
    const std::string_view row = has_rows ? list.rows.table.text(0) : list.values;
    const std::string_view first = row.substr(0, row.find(by_list));
    return !row.empty() && list.callee.empty() && (list.sign == '[' || !list.is_code) &&
           (((has_rows || nested) && dialect.is_cell(first)) ||
            (list.is_quoted() && is_like_line(first, dialect)));
}

void take_as_lines(Bracket& list, bool nested, const Dialect& dialect) {
    if (!list.is_quoted() || list.value_count == 0 || list.rows.table.rows() > 0) {
        return;
    }
    const Cells strings = cut(list.values, by_list);
    const auto sample = std::min<std::ptrdiff_t>(std::ssize(strings), 8);
    const auto like_line = [&](std::string_view text) { return is_like_line(text, dialect); };
    const bool has_other_symbols = sample > 2 && !nested && !dialect.is_cell(strings[0]) &&
                                   make_grid(strings[0], strings[1], dialect);
    if (strings.size() == list.strings.size() &&
        (2 * std::count_if(strings.begin(), strings.begin() + sample, like_line) >= sample ||
         dialect.are_rows(strings, nested) || has_other_symbols)) {
        Table& table = list.rows.table;
        for (std::size_t index = 0; index < strings.size(); ++index) {
            table.add_row(strings[index], list.strings[index]);
        }
        table.separator = usual_separator(table) == by_spaces ? by_spaces : by_characters;
        list.value_count = 0;
        list.first_value.reset();
    }
}

bool resembles_coordinates(const Literal& literal) {
    if (literal.table.is_loose() || literal.row_sign == '"' || literal.table.width(0) != 2) {
        return false;
    }
    const Cells cells = sample_of(literal.table);
    const auto is_step = [](std::string_view text) { return is_among(text, "0 1 -1"); };
    const bool only_steps = std::all_of(cells.begin(), cells.end(), is_step);
    const bool steps_back = only_steps && std::count(cells.begin(), cells.end(), "-1") > 0;
    const bool round = literal.row_sign == '(';
    // Two pairs may well be a square grid.
    return literal.table.rows() == 2 ? round && only_steps : round || steps_back;
}

bool resembles_puzzle(const Literal& literal, const Dialect& dialect) {
    const Table& table = literal.table;
    const Cells cells = table.is_loose() ? Cells() : sample_of(table);
    // `[[0] * 4]`, C's `{{0}}` and `[xs, ys]` are far more common than such grids.
    const bool is_code = (table.rows() == 1 && (literal.fault || literal.row_sign == '{')) ||
                         (table.rows() <= 2 && literal.row_sign == ' ');
    const auto is_sign = [](std::string_view cell) { return character_count(cell) <= 1; };
    const bool is_symbols = literal.row_sign == '"' && is_repetitive(cells) &&
                            std::all_of(cells.begin(), cells.end(), is_sign);
    const bool is_cells =
        2 * std::count_if(cells.begin(), cells.end(), dialect.is_cell) > std::ssize(cells);
    return table.is_loose() ||
           ((is_cells || is_symbols) && !resembles_coordinates(literal) && !is_code);
}

}  // namespace marelle
