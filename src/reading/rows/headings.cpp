// What stands around the cells of plain rows.

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "reading/steps.hpp"

namespace marelle {
namespace {

Line take_first_row(Table& table) {
    Line first = table.line(0);
    table.keep_rows(1, table.rows() - 1);
    return first;
}

/// A first line of one or two numbers gives the size, unless it is just like the row under it.
bool has_size_line(const Table& table, const Dialect& dialect) {
    const std::vector<int> sides = size_numbers(table.text(0));
    if (table.rows() < 2 || sides.empty()) {
        return false;
    }
    const std::string_view first = trim(table.text(0));
    const std::string_view row = table.text(1);
    const Separator separator = separator_of(row);
    const auto filled_cells = [&](std::string_view line) {
        Cells cells = cells_of(line, separator);
        std::erase_if(cells, [&](auto cell) { return cell.empty() && !dialect.is_cell(cell); });
        return cells;
    };
    const Cells cells = filled_cells(first);
    const std::size_t width = filled_cells(row).size();
    if (separator != by_characters) {
        const bool may_be_marks = first.size() == row.size() &&
                                  made_of(first, dialect.marks + "2;") &&
                                  (cells.size() == width || dialect.is_cell(" "));
        return !may_be_marks &&
               (cells.size() != width || !std::all_of(cells.begin(), cells.end(), dialect.is_cell));
    }
    // Lines without a separator may be one column of cells, or rows of characters.
    const bool is_exact =
        sides.front() == table.rows() - 1 && sides.back() == std::ssize(trim(row));
    if (dialect.is_cell(first)) {
        return is_exact && made_of(trim(row), dialect.marks);
    }
    const bool is_marks = made_of(first, dialect.marks + "2");
    return !is_marks || (cells.size() != width && cells.size() <= 2);
}

/// Whether the first column is cells, or numbers or names the rows.
enum class Labels { no, maybe, yes };

/// What the first column is from row `first` on, under the line `heads`.
Labels row_labels(const Table& table, int first, std::string_view heads, const Dialect& dialect) {
    if (heads.empty() || table.rows() - first < 2 || table.separator == by_characters) {
        return Labels::no;
    }
    Cells names = cells_of(heads, table.separator);
    if (!names.empty() && is_among(lower_case(names.front()), "ligne lignes row rows n° index")) {
        names.front() = "";
    }
    const bool empty_corner = heads.starts_with(' ') || (!names.empty() && names.front().empty());
    std::erase(names, "");
    const auto unnamed = table.width(first) - std::ssize(names);
    bool counts = unnamed == 0 || unnamed == 1;
    bool is_named = counts;
    std::int64_t next = 0;
    for (int row = first; row < table.rows() && (counts || is_named); ++row) {
        const Cells cells = table.cells(row);
        const std::string_view label = cells.empty() ? "" : cells.front();
        next += row > first || label != "0" ? 1 : 0;
        counts = counts && to_integer(label) == next;
        is_named =
            is_named && !label.empty() && is_ascii_letter(label.front()) && !dialect.is_cell(label);
    }
    if (empty_corner && unnamed == 1) {
        return counts || is_named ? Labels::yes : Labels::no;
    }
    // Between spaces, the words of any title could pass for headings.
    const auto is_short = [&names](std::string_view name) {
        return name.size() <= 3 && name.size() == names.front().size();
    };
    const bool are_headings =
        names.size() > 1 &&
        (table.separator != by_spaces || std::all_of(names.begin(), names.end(), is_short));
    return counts && are_headings && table.rows() - first > 2 ? Labels::maybe : Labels::no;
}

/// True if the first row counts the columns, and cannot be read as cells.
bool has_column_numbers(const Table& table, const Dialect& dialect) {
    const Cells words = table.rows() < 3 ? Cells() : loose_words(table.text(0));
    if (words.size() < 2) {
        return false;
    }
    std::int64_t expected = words.front() == "0" ? 0 : 1;
    const auto counts = [&](std::string_view word) { return to_integer(word) == expected++; };
    return std::all_of(words.begin(), words.end(), counts) &&
           ((words.size() > 2 && !dialect.is_cell(words.back())) ||
            row_labels(table, 1, table.text(0), dialect) == Labels::yes);
}

/// True if the first row is numbers that start with the size of the others, as `6 6 0 0` does.
bool has_longer_header(const Table& table, const Dialect& dialect) {
    const Cells words = table.rows() < 3 ? Cells() : loose_words(table.text(0).substr(0, 64));
    if (words.size() < 3 || !made_of(table.text(0), "0123456789 \t,;")) {
        return false;
    }
    const int width = width_of(table.text(1));
    const bool is_like_row = width_of(table.text(0)) == width &&
                             std::all_of(words.begin(), words.end(), dialect.is_cell);
    const int rows = table.rows() - 1;
    return !is_like_row && ((to_integer(words[0]) == rows && to_integer(words[1]) == width) ||
                            (to_integer(words[0]) == width && to_integer(words[1]) == rows));
}

void keep_only_cells(Table& table, const Dialect& dialect) {
    if (has_size_line(table, dialect)) {
        table.size_line = take_first_row(table);
    } else if (has_longer_header(table, dialect)) {
        table.numbers = take_first_row(table);
        // Above numbers, it may as well be a row with a cell too many.
        if (dialect.is_cell(first_word(table.numbers.text)) &&
            separator_of(table.text(0)) != by_characters) {
            table.fault = quoting("table.header_or_row", table.numbers);
            return;
        }
        table.warnings.push_back(quoting("table.header", table.numbers));
    }
    table.separator = usual_separator(table);
    if (dialect.draws(table.text(0)) || dialect.draws(table.text(table.rows() / 2)) ||
        (table.rows() > 1 && dialect.draws(table.text(1)))) {
        // In a drawing, a bar is a wall, and so is any sign that the first row lacks.
        const bool separates = table.separator != '|' && contains(table.text(0), table.separator);
        table.separator = separates ? table.separator : by_characters;
        if (table.is_loose()) {
            return;
        }
    }
    for (int row = 0; row < table.rows(); ++row) {
        if (const auto inside = inside_frame(table.text(row));
            inside.size() < table.text(row).size()) {
            table.narrow_row(row, inside);
        }
    }
    if (has_column_numbers(table, dialect)) {
        table.warn(Message("table.column_numbers"));
        table.above = take_first_row(table);
    }
    const Labels labels = row_labels(table, 0, table.above.text, dialect);
    if (labels == Labels::yes) {
        table.warn(Message("table.row_numbers"));
        table.first_column = 1;
    } else if (labels == Labels::maybe) {
        table.warn(Message("table.maybe_row_numbers"));
    }
    if (!table.is_loose() && !dialect.is_cell("")) {
        drop_margins(table);
    }
}

}  // namespace

std::vector<Table> tables_of(Table rows, const std::vector<int>& breaks, bool is_one,
                             const Dialect& dialect) {
    // The tables are taken off from the last, since the titles are those of the one that remains.
    std::vector<Table> tables;
    for (std::size_t rank = breaks.size(); rank-- > 0;) {
        const int row = breaks[rank];
        const int before = rank == 0 ? 0 : breaks[rank - 1];
        const int after = rank + 1 == breaks.size() ? rows.rows() : breaks[rank + 1];
        if (row == 1 && !size_numbers(rows.text(0)).empty() &&
            width_of(rows.text(0)) != width_of(rows.text(1))) {
            continue;
        }
        if (is_one || after - before <= 2) {
            rows.warnings = {{Message("table.double_spaced"), {rows.place(row).line - 1, 0}}};
            continue;
        }
        Table& table = tables.emplace_back();
        table.below = std::exchange(rows.below, {});
        table.warnings = std::exchange(rows.warnings, {});
        for (int moved = row; moved < rows.rows(); ++moved) {
            table.add_row(rows.text(moved), rows.place(moved));
        }
        rows.keep_rows(0, row);
    }
    tables.push_back(std::move(rows));
    std::reverse(tables.begin(), tables.end());
    for (Table& table : tables) {
        keep_only_cells(table, dialect);
    }
    return tables;
}

}  // namespace marelle
