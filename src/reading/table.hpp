#pragma once

#include <climits>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "marelle/grid.hpp"
#include "marelle/level.hpp"
#include "marelle/result.hpp"
#include "reading/cells.hpp"
#include "reading/input.hpp"

namespace marelle {

/// A value beside the grid in a JSON object, such as `"start": [0, 3]`. Lists are flattened, with
/// `by_list` between their values.
struct Attribute {
    std::string text;
    Place place;
    /// Under a dialect's `records_key`: the brackets, keys and values of the list, in order.
    std::vector<Attribute> pieces{};
};

/// In a list, where a value that is not a whole number stands. The others are known by their row
/// alone, since a place for each would take more memory than the file.
struct OddCell {
    Place row;
    int rank = 0;
    Place place;
};

/// What a table has in common with its parts: its titles, and how its rows are cut.
struct TableForm {
    std::string name;
    /// The titles and comments since the last puzzle.
    std::string notes;
    std::map<std::string, Attribute, std::less<>> attributes;
    Separator separator = by_characters;
    /// The columns that are read, which leaves out labels and margins.
    int first_column = 0;
    int most_columns = INT_MAX;
    /// 2 if only every other column is a cell.
    int column_step = 1;
    /// Short rows get empty cells, up to `most_columns`.
    bool padded = false;
    std::vector<OddCell> odd_cells;
};

/// The rows of one puzzle as text, at least one, and what there is to say of them. A cell is only
/// looked at when it is read, so that a table takes about the memory of its file.
class Table : public TableForm {
public:
    /// A first line that gives the size, and the titles that touch the rows. The number of a line
    /// that is not there is 0.
    Line size_line;
    Line above;
    Line below;
    /// A line of numbers that was left out, and that says more than the size.
    Line numbers;
    /// Why the rows cannot be read, and what was assumed or left out to read them.
    std::optional<Error> fault;
    std::vector<Error> warnings;

    void add_row(std::string_view text, Place place);
    /// Keeps only `count` rows, from `first` on.
    void keep_rows(int first, int count);
    /// Keeps only `part` of a row's text.
    void narrow_row(int row, std::string_view part);
    /// A table of the same form with only `count` rows, from `first` on.
    Table part(int first, int count) const;

    int rows() const { return static_cast<int>(rows_.size()); }
    std::string_view text(int row) const {
        return {texts_.data() + rows_[row].start, rows_[row].length};
    }
    /// All the rows, with `between` them.
    std::string joined(char between) const;
    Place place(int row) const { return rows_[row].place; }
    Line line(int row) const { return {std::string(text(row)), place(row).line}; }

    /// True if only spaces, or nothing, stand between the cells: a game may then know better.
    bool is_loose() const { return separator == by_characters || separator == by_spaces; }

    /// Replaces `cells` with those of a row.
    void cut_row(int row, Cells& cells) const;
    Cells cells(int row) const;
    int width(int row) const { return static_cast<int>(cells(row).size()); }

    /// `cause`, at a cell as the user counts it.
    Error at(Position cell, Message cause) const;
    /// `text`, at the line of a row.
    Error about(Message text, int row = 0) const { return {std::move(text), {place(row).line, 0}}; }
    void warn(Message text, int row = 0) { warnings.push_back(about(std::move(text), row)); }

    /// The attribute `key`, which is empty if there is none.
    Attribute attribute(std::string_view key) const;

private:
    struct Row {
        std::uint32_t start = 0;
        std::uint32_t length = 0;
        Place place;
    };

    std::string texts_;
    std::vector<Row> rows_;
};

/// Takes the tables of a file one at a time. Returning false stops the reading.
using TableSink = std::function<bool(Table&)>;

/// The sentence `key` about some text of the file, or about a whole line.
Message quoting(SentenceKey key, std::string_view text);
Error quoting(SentenceKey key, const Line& line);

/// A name, cut short if it is far longer than any real one, since each of its puzzles copies it.
std::string kept_name(std::string_view name);

/// How many cells a line seems to have.
int width_of(std::string_view line);

/// How many different texts there are.
std::size_t count_different(Cells cells);

/// True if a few symbols come back again and again, as in a grid and not in words.
bool is_repetitive(const Cells& cells);

/// Adds a warning that names the `lines` that were left out around a table, if there are any.
void name_left_out(std::vector<Line> lines, Table& table);
inline constexpr std::size_t most_lines_named = 12;

/// The separator of most rows, so that a typo in one of them is reported there.
Separator usual_separator(const Table& table);

/// Leaves out the empty rows and columns that a spreadsheet puts around a table that is not empty.
void drop_margins(Table& table);

/// If each row has one cell, makes the characters of that cell the row, and says so.
bool spread_only_column(Table& table);

/// The refusal of a table with more than `max_side` rows or columns.
Error too_many_cells(int max_side, Place place);

/// The table's size; or the limit passed, the triangle, or the row that is unlike most others.
Result<Size> rectangle_of(const Table& table, int max_side);

/// True if the table's size line gives `size`, in either order.
bool announces(const Table& table, Size size);

/// Refuses a `size` that is not that of the table's size line, if it has one. A title such as `6x8`
/// only counts if `titles_count`.
Result<void> check_size_line(const Table& table, Size size, bool titles_count = false);

/// The grid of `read_cell(text) -> std::optional<T>` over a rectangular table. The first text that
/// it does not take is refused, with the message `why_not(text)`.
template <class T, class ReadCell, class WhyNot>
Result<Grid<T>> interpret(const Table& table, int max_side, const ReadCell& read_cell,
                          const WhyNot& why_not) {
    const int columns = table.width(0);
    if (columns == 0 || std::max(columns, table.rows()) > max_side) {
        return fail(rectangle_of(table, max_side).error());
    }
    Grid<T> grid({table.rows(), columns});
    T* next = grid.cells().data();
    Cells cells;
    for (int row = 0; row < table.rows(); ++row) {
        table.cut_row(row, cells);
        if (std::ssize(cells) != columns) {
            return fail(rectangle_of(table, max_side).error());
        }
        for (const std::string_view& text : cells) {
            const std::optional<T> value = read_cell(text);
            if (!value) {
                const Position cell{row, static_cast<int>(&text - cells.data())};
                const Result<Size> shape = rectangle_of(table, max_side);
                return fail(shape ? table.at(cell, why_not(text)) : shape.error());
            }
            *next++ = *value;
        }
    }
    return grid;
}

/// The level and library number among the table's attributes.
Label label_of(const Table& table);

/// True if the attribute `key` is `true` or `1`.
bool flag_of(const Table& table, std::string_view key);

}  // namespace marelle
