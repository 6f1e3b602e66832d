#pragma once

#include <optional>
#include <vector>

#include "reading/dialect.hpp"

namespace marelle {

/// A bracketed value, once the tables deeper inside it have been handed over.
struct Literal {
    enum class Kind {
        /// Plain values only: `table` has one row.
        row,
        /// Rows only.
        table,
        /// Anything else: an object, a list of tables, an empty list, a comprehension.
        other,
    };

    Kind kind = Kind::other;
    Table table;
    /// Its bracket; for a table, that of its rows, or a space if they are variables.
    char bracket = '[';
    /// Where each value of a row starts, if they all are strings.
    std::vector<Place> strings;
    bool quoted = true;
    /// The first thing in it that is not a plain value, or the first comma that is missing.
    std::optional<Error> fault;

    /// Adds the single row of `row` under those of this table.
    void append(const Literal& row);
};

/// True for a string that is a whole row of a grid rather than a cell.
bool is_like_line(std::string_view text, const Dialect& dialect);

/// Makes a row of strings a table with a line for each, if they are the rows of a grid, not cells.
void take_as_lines(Literal& row, bool nested, const Dialect& dialect);

/// True for a list of positions or of steps, such as `[(0, 1), (1, 0)]`.
bool resembles_coordinates(const Literal& literal);

/// True if a table is mostly cells, and so a puzzle even with a typo, rather than other data.
bool resembles_puzzle(const Literal& literal, const Dialect& dialect);

}  // namespace marelle
