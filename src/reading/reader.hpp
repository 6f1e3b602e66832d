#pragma once

#include <functional>
#include <string_view>

#include "reading/found.hpp"
#include "reading/input.hpp"
#include "reading/table.hpp"

namespace marelle {

/// What the shared readers need to know of a game to tell its rows from titles and from code.
struct Dialect {
    /// The key of the grid in the JSON object that the game's `generate` prints.
    std::string_view grid_key;
    /// The characters that are cells in a row written without separators.
    std::string_view marks;
    /// The most rows that a puzzle's text can have.
    int max_rows = 0;
    /// True for a text that is one cell.
    bool (*is_cell)(std::string_view text) = nullptr;
    /// Optional. True for a line of a drawing, which is then no title or comment, and whose block
    /// is not cut into fields.
    bool (*is_drawn)(std::string_view line) = nullptr;
    /// Optional. True if `blank`, a line of spaces, is a row when it lies beside the row `beside`.
    bool (*is_blank_row)(std::string_view blank, std::string_view beside) = nullptr;
    /// Optional. True for a line that may be a whole puzzle.
    bool (*is_one_liner)(std::string_view line) = nullptr;
    /// Grids are usually square and have empty cells. A line above may give their size.
    bool square = false;
    /// Cells may be numbers whose digits are grouped, as in `1 000`.
    bool has_large_numbers = false;

    bool draws(std::string_view line) const { return is_drawn != nullptr && is_drawn(line); }
    bool is_whole_puzzle(std::string_view line) const {
        return is_one_liner != nullptr && is_one_liner(line);
    }
};

/// Hands each table of a file to `sink`, whether the file holds Python or JSON literals or plain
/// rows. Titles, comments and code are left out; code is never run. Fails if the file cannot be
/// read to its end, or holds no table.
Result<void> read_tables(Input& input, const Dialect& dialect, const Sink<Table>& sink);

/// Reads the tables of a file, and hands `sink` what `read_one(table, warnings) -> Result<T>` makes
/// of each.
template <class T, class ReadOne>
Result<void> read_each(Input& input, const Dialect& dialect, const Sink<T>& sink,
                       const ReadOne& read_one) {
    return read_tables(input, dialect, [&](Found<Table> table) {
        Result<T> value = table.value ? read_one(*table.value, table.warnings)
                                      : Result<T>(fail(table.value.error()));
        return sink({std::move(table.name), std::move(value), std::move(table.warnings)});
    });
}

}  // namespace marelle
