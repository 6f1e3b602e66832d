#include "core/reading/literal.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "core/unicode.hpp"

namespace marelle {

void take_as_lines(Literal& row, const Dialect& dialect) {
    if (!row.quoted) {
        return;
    }
    const int count = row.table.width(0);
    const int sample = std::min(count, 64);
    const auto is_mark = [&](char byte) { return byte == ' ' || contains(dialect.marks, byte); };
    int like_rows = 0;
    for (int index = 0; index < sample; ++index) {
        const std::string_view text = row.table.at(0, index).text;
        const bool is_row = text.size() > 1 && !dialect.is_cell(text) &&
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
    table.table.add_row(row.table.row_place(0));
    for (int column = 0; column < row.table.width(0); ++column) {
        const Cell cell = row.table.at(0, column);
        table.table.add_cell(cell.text, cell.place);
    }
}

bool resembles_puzzle(const Literal& literal, const Dialect& dialect) {
    const Table& table = literal.table;
    if (table.layout == Layout::lines) {
        return true;
    }
    constexpr int enough_rows = 64;
    int balance = 0;
    int steps_back = 0;
    bool only_steps = true;
    for (int row = 0; row < std::min(table.rows(), enough_rows); ++row) {
        for (int column = 0; column < table.width(row); ++column) {
            const std::string_view text = table.at(row, column).text;
            balance += dialect.is_cell(text) ? 1 : -1;
            steps_back += text == "-1" ? 1 : 0;
            only_steps = only_steps && (text == "0" || text == "1" || text == "-1");
        }
    }
    const bool pairs = !literal.quoted && table.width(0) == 2 && table.rows() != 2;
    const bool coordinates = pairs && (literal.round || (only_steps && steps_back > 0));
    const bool computed = literal.fault && table.rows() == 1;
    return balance > 0 && !coordinates && !computed;
}

}  // namespace marelle
