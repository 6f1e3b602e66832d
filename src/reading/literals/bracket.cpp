#include "reading/literals/bracket.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "reading/rows/lines.hpp"

namespace marelle {
namespace {

/// True for a string that is a whole row of a grid rather than a cell.
bool is_like_line(std::string_view text, const Dialect& dialect) {
    return character_count(text) > 1 && !dialect.is_cell(text) &&
           (made_of(text, dialect.marks + " 0123456789") || dialect.draws(text));
}

}  // namespace

void Bracket::blame(std::optional<Error> fault) {
    if (!rows.table.fault) {
        rows.table.fault = std::move(fault);
    }
}

void Bracket::blame(std::string_view unexpected, Place where) {
    if (!rows.table.fault) {
        rows.table.fault = {quoting("literal.unexpected", unexpected), where};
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
    // A file may be cut short just after `grid = [[`.
    if (row.empty()) {
        return nested && list.sign == '[' && !list.is_code && !list.rows.table.name.empty();
    }
    return list.callee.empty() && (list.sign == '[' || !list.is_code) &&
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

}  // namespace marelle
