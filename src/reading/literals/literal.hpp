#pragma once

#include <optional>

#include "base/limits.hpp"
#include "reading/reader.hpp"

namespace marelle {

/// A bracketed value of Python or JSON, once the tables deeper inside it have been handed over.
struct Literal {
    enum class Kind {
        /// Plain values only: `table` has one row.
        row,
        /// Rows only.
        table,
        /// Anything else: an object, a list of tables, an empty list, a comprehension.
        other,
    };

    /// One more than any game accepts, so that it is the game that names its own limit. A drawing
    /// has two lines for each row.
    static constexpr int most_kept = 2 * limits::tool_side + 2;

    Kind kind = Kind::other;
    Table table;
    /// Written between round brackets; for a table, its rows are.
    bool round = false;
    /// Every value is a string.
    bool quoted = true;
    /// The first thing in it that is not a plain value, or the first comma that is missing.
    std::optional<Error> fault;
    /// Its rows are variables, as in `[top, bottom]`.
    bool has_named_rows = false;
};

/// Makes a row of strings a table with a line for each, if they are the rows of a grid, not cells.
/// A row that stands `alone` is not an element of another list.
void take_as_lines(Literal& row, const Dialect& dialect, bool alone);

/// Adds the single row of `row` under those of `table`.
void append_row(Literal& table, const Literal& row);

/// True if a table is a list of positions or of steps, such as `[(0, 1), (1, 0)]`.
bool resembles_coordinates(const Literal& literal);

/// True if a table in a program is a puzzle, even with a typo, and not some other data.
bool resembles_puzzle(const Literal& literal, const Dialect& dialect);

}  // namespace marelle
