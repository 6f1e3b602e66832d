#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "marelle/grid.hpp"
#include "marelle/level.hpp"
#include "marelle/result.hpp"
#include "reading/input.hpp"

namespace marelle {

/// A cell as a file spells it, without its quotes. `None` and `null` are empty.
struct Cell {
    std::string_view text;
    Place place;
};

/// How a table was written.
enum class Layout {
    /// Python or JSON lists of lists.
    lists,
    /// Fields between commas, semicolons, tabs or bars.
    fields,
    /// One cell for each whole line, or for each string of a list. The game knows whether to cut
    /// them with `split_words` or `split_characters`.
    lines,
};

/// A value beside the grid in a JSON object, such as `"start": [0, 3]`. Lists are flattened.
struct Attribute {
    std::vector<std::string> values;
    Place place;
};

/// What a plain file has around a puzzle's rows.
struct Surroundings {
    /// The titles and comments since the last puzzle.
    std::string text;
    /// The lines that touch the rows and were taken for titles; their number is 0 if there is none.
    Line above;
    Line below;
};

/// The rows of one puzzle, not yet interpreted, and maybe of unequal lengths.
class Table {
public:
    std::string name;
    Layout layout = Layout::lines;
    std::map<std::string, Attribute, std::less<>> attributes;
    Surroundings around;

    /// Opens a new row, to which `add_cell` appends.
    void add_row(Place place);
    void add_cell(std::string_view text, Place place);
    /// Appends a row of another table.
    void copy_row(const Table& from, int row);

    int rows() const { return static_cast<int>(rows_.size()); }
    int width(int row) const;
    Cell at(int row, int column) const;
    Place row_place(int row) const;

    /// The same table with no rows, and with `count` rows from `first` on.
    Table without_rows() const;
    Table part(int first, int count) const;

private:
    // The texts share one string: a table may have four million cells.
    struct Entry {
        std::uint32_t text_end = 0;
        Place place;
    };
    struct Row {
        std::uint32_t first_entry = 0;
        Place place;
    };

    std::string texts_;
    std::vector<Entry> entries_;
    std::vector<Row> rows_;
};

/// A name, cut short if it is far longer than any real one, since each of its puzzles copies it.
std::string kept_name(std::string_view name);

/// Cuts each line of a `Layout::lines` table at its spaces and tabs. Fails past `max_side` cells.
Result<Table> split_words(const Table& lines, int max_side);

/// Cuts each line of a `Layout::lines` table into characters. Fails past `max_side` cells.
Result<Table> split_characters(const Table& lines, int max_side);

/// The refusal of a table with more than `max_side` rows or columns.
Error too_many_cells(int max_side, Place place);

/// True if every row has one cell, which may then be a whole row of characters.
bool is_one_column(const Table& table);

/// The table without the empty rows and columns that a spreadsheet leaves around it.
Table without_empty_edges(Table table);

/// The table's size, or the row whose length is not that of most others, or the limit passed.
Result<Size> rectangle_of(const Table& table, int max_side);

/// The grid of `read_cell(Cell) -> Result<T>` over a rectangular table, or the first fault.
template <class T, class ReadCell>
Result<Grid<T>> interpret(const Table& table, int max_side, const ReadCell& read_cell) {
    const Result<Size> size = rectangle_of(table, max_side);
    if (!size) {
        return fail(size.error());
    }
    Grid<T> grid(*size);
    for (const Position cell : grid.positions()) {
        const Result<T> value = read_cell(table.at(cell.row, cell.column));
        if (!value) {
            return fail(value.error());
        }
        grid[cell] = *value;
    }
    return grid;
}

/// The level and library number among the table's attributes.
Label label_of(const Table& table);

/// True if the attribute `name` is there and is `true`.
bool flag_of(const Table& table, std::string_view name);

}  // namespace marelle
