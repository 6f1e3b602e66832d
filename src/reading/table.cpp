#include "reading/table.hpp"

#include <algorithm>
#include <cassert>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"

namespace marelle {
namespace {

/// Cuts each line with `next_cell(rest)`, which gives a part of `rest`, or an empty text at the
/// end.
template <class NextCell>
Result<Table> split_lines(const Table& lines, int max_side, const NextCell& next_cell) {
    if (lines.rows() > max_side) {
        return fail(too_many_cells(max_side, lines.row_place(max_side)));
    }
    Table table = lines.without_rows();
    table.layout = Layout::fields;
    for (int row = 0; row < lines.rows(); ++row) {
        Cell rest = lines.at(row, 0);
        table.add_row(rest.place);
        for (auto text = next_cell(rest.text); !text.empty(); text = next_cell(rest.text)) {
            const auto skipped = static_cast<std::size_t>(text.data() - rest.text.data());
            rest.place.column += static_cast<int>(skipped);
            if (table.width(row) == max_side) {
                return fail(too_many_cells(max_side, rest.place));
            }
            table.add_cell(text, rest.place);
            rest.place.column += character_count(text);
            rest.text.remove_prefix(skipped + text.size());
        }
    }
    return table;
}

/// The width of most rows. On a tie the larger wins, since a cell is more often lost than added.
int usual_width(const Table& table) {
    std::map<int, int> rows_by_width;
    for (int row = 0; row < table.rows(); ++row) {
        ++rows_by_width[table.width(row)];
    }
    int usual = 0;
    int most = 0;
    for (const auto& [width, rows] : rows_by_width) {
        if (rows >= most) {
            usual = width;
            most = rows;
        }
    }
    return usual;
}

/// The first cell too many, or the place just after the last one of a short row.
Place place_of_fault(const Table& table, int row, int expected) {
    if (table.width(row) > expected) {
        return table.at(row, expected).place;
    }
    if (table.width(row) == 0) {
        return table.row_place(row);
    }
    const Cell last = table.at(row, table.width(row) - 1);
    return {last.place.line, last.place.column + character_count(last.text)};
}

std::string_view single_value(const Table& table, std::string_view name) {
    const auto found = table.attributes.find(name);
    if (found == table.attributes.end() || found->second.values.size() != 1) {
        return "";
    }
    return found->second.values.front();
}

}  // namespace

void Table::add_row(Place place) {
    rows_.push_back({static_cast<std::uint32_t>(entries_.size()), place});
}

void Table::add_cell(std::string_view text, Place place) {
    assert(!rows_.empty());
    texts_ += text;
    entries_.push_back({static_cast<std::uint32_t>(texts_.size()), place});
}

int Table::width(int row) const {
    const std::size_t end = row + 1 == rows() ? entries_.size() : rows_.at(row + 1).first_entry;
    return static_cast<int>(end - rows_[row].first_entry);
}

Cell Table::at(int row, int column) const {
    assert(column >= 0 && column < width(row));
    const std::size_t index = rows_[row].first_entry + static_cast<std::size_t>(column);
    const std::uint32_t start = index == 0 ? 0 : entries_[index - 1].text_end;
    const Entry& entry = entries_[index];
    return {std::string_view(texts_).substr(start, entry.text_end - start), entry.place};
}

Place Table::row_place(int row) const {
    return rows_.at(row).place;
}

void Table::copy_row(const Table& from, int row) {
    add_row(from.row_place(row));
    for (int column = 0; column < from.width(row); ++column) {
        const Cell cell = from.at(row, column);
        add_cell(cell.text, cell.place);
    }
}

Table Table::without_rows() const {
    Table table;
    table.name = name;
    table.layout = layout;
    table.attributes = attributes;
    table.around = around;
    return table;
}

Table Table::part(int first, int count) const {
    Table table = without_rows();
    for (int row = first; row < first + count; ++row) {
        table.copy_row(*this, row);
    }
    return table;
}

Error too_many_cells(int max_side, Place place) {
    return {Message("limit.table").with("largest", max_side), place};
}

std::string kept_name(std::string_view name) {
    constexpr int longest = 200;
    return excerpt(name, longest);
}

Result<Table> split_words(const Table& lines, int max_side) {
    return split_lines(lines, max_side, first_word);
}

Result<Table> split_characters(const Table& lines, int max_side) {
    return split_lines(lines, max_side, first_character);
}

bool is_one_column(const Table& table) {
    for (int row = 0; row < table.rows(); ++row) {
        if (table.width(row) != 1) {
            return false;
        }
    }
    return true;
}

Table without_empty_edges(Table table) {
    Position first{table.rows(), INT32_MAX};
    Position last{-1, -1};
    for (int row = 0; row < table.rows(); ++row) {
        for (int column = 0; column < table.width(row); ++column) {
            if (!trim(table.at(row, column).text).empty()) {
                first = {std::min(first.row, row), std::min(first.column, column)};
                last = {row, std::max(last.column, column)};
            }
        }
    }
    bool has_margin = first != Position{0, 0} || last.row + 1 < table.rows();
    for (int row = 0; row < table.rows() && !has_margin; ++row) {
        has_margin = table.width(row) > last.column + 1;
    }
    if (!has_margin) {
        return table;
    }
    Table inner = table.without_rows();
    for (int row = first.row; row <= last.row; ++row) {
        inner.add_row(table.row_place(row));
        const int end = std::min(last.column + 1, table.width(row));
        for (int column = first.column; column < end; ++column) {
            const Cell cell = table.at(row, column);
            inner.add_cell(cell.text, cell.place);
        }
    }
    return inner;
}

Result<Size> rectangle_of(const Table& table, int max_side) {
    const int columns = usual_width(table);
    if (columns == 0) {
        return fail(Message("table.empty"), table.rows() == 0 ? Place{} : table.row_place(0));
    }
    if (table.rows() > max_side) {
        return fail(too_many_cells(max_side, table.row_place(max_side)));
    }
    for (int row = 0; row < table.rows(); ++row) {
        if (table.width(row) > max_side) {
            return fail(too_many_cells(max_side, table.at(row, max_side).place));
        }
        if (table.width(row) != columns) {
            return fail(Message("table.ragged")
                            .with("row", row + 1)
                            .with("count", table.width(row))
                            .with("expected", columns),
                        place_of_fault(table, row, columns));
        }
    }
    return Size{table.rows(), columns};
}

Label label_of(const Table& table) {
    const std::int64_t number = to_integer(single_value(table, "number")).value_or(0);
    return {level_named(single_value(table, "level")),
            number > 0 && number <= INT32_MAX ? static_cast<int>(number) : 0};
}

bool flag_of(const Table& table, std::string_view name) {
    return lower_case(single_value(table, name)) == "true";
}

}  // namespace marelle
