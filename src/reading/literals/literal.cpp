#include "reading/literals/literal.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace marelle {
namespace {

/// How many rows are looked at to tell what a table is.
constexpr int enough_rows = 64;

/// True for strings such as `"0110"` where any number may be a cell. Unless their list stands
/// alone, only a leading zero, and more digits than padded numbers have, tell them from numbers.
bool are_rows_of_bits(const Table& row, bool alone) {
    const std::size_t length = row.at(0, 0).text.size();
    bool has_leading_zero = false;
    for (int index = 0; index < row.width(0); ++index) {
        const std::string_view text = row.at(0, index).text;
        if (text.size() != length || !made_of(text, "01")) {
            return false;
        }
        has_leading_zero = has_leading_zero || text.starts_with('0');
    }
    return alone || (has_leading_zero && length > 3);
}

}  // namespace

void take_as_lines(Literal& row, const Dialect& dialect, bool alone) {
    if (!row.quoted) {
        return;
    }
    const int count = row.table.width(0);
    const int sample = std::min(count, enough_rows);
    const auto is_mark = [&](char byte) { return byte == ' ' || contains(dialect.marks, byte); };
    const bool are_bits = dialect.has_large_numbers && are_rows_of_bits(row.table, alone);
    int like_rows = 0;
    for (int index = 0; index < sample; ++index) {
        const std::string_view text = row.table.at(0, index).text;
        const bool is_row = text.size() > 1 && (are_bits || !dialect.is_cell(text)) &&
                            (dialect.draws(text) || std::all_of(text.begin(), text.end(), is_mark));
        like_rows += is_row ? 1 : 0;
    }
    if (like_rows * 2 < sample) {
        return;
    }
    Table lines = row.table.without_rows();
    lines.layout = Layout::lines;
    for (int index = 0; index < count; ++index) {
        const Cell cell = row.table.at(0, index);
        lines.add_row(cell.place);
        lines.add_cell(cell.text, {cell.place.line, cell.place.column + 1});
    }
    row = {Literal::Kind::table, std::move(lines), false, true, std::move(row.fault)};
}

void append_row(Literal& table, const Literal& row) {
    table.table.layout = Layout::lists;
    table.round = row.round;
    table.quoted = table.quoted && row.quoted;
    if (!table.fault) {
        table.fault = row.fault;
    }
    if (table.table.rows() == Literal::most_kept) {
        return;
    }
    table.table.copy_row(row.table, 0);
}

bool resembles_coordinates(const Literal& literal) {
    const Table& table = literal.table;
    if (literal.quoted || table.width(0) != 2) {
        return false;
    }
    bool only_steps = true;
    bool steps_back = false;
    for (int row = 0; row < std::min(table.rows(), enough_rows); ++row) {
        for (int column = 0; column < table.width(row); ++column) {
            const std::string_view text = table.at(row, column).text;
            steps_back = steps_back || text == "-1";
            only_steps = only_steps && (text == "0" || text == "1" || text == "-1");
        }
    }
    // Two pairs may well be a square grid.
    return table.rows() == 2 ? literal.round && only_steps
                             : literal.round || (only_steps && steps_back);
}

bool resembles_puzzle(const Literal& literal, const Dialect& dialect) {
    const Table& table = literal.table;
    if (table.layout == Layout::lines) {
        return true;
    }
    int balance = 0;
    for (int row = 0; row < std::min(table.rows(), enough_rows); ++row) {
        for (int column = 0; column < table.width(row); ++column) {
            balance += dialect.is_cell(table.at(row, column).text) ? 1 : -1;
        }
    }
    const bool computed = literal.fault && table.rows() == 1;
    // `data = [xs, ys]` is far more common than a grid of two named rows.
    const bool pair_of_lists = literal.has_named_rows && table.rows() <= 2;
    return balance > 0 && !resembles_coordinates(literal) && !computed && !pair_of_lists;
}

}  // namespace marelle
