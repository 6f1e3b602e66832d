#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "core/reader.hpp"
#include "core/tokens.hpp"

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

    Kind kind = Kind::other;
    Table table;
    /// Written between round brackets; for a table, its rows are.
    bool round = false;
    /// Every value is a string.
    bool quoted = true;
    /// The first thing in it that is not a plain value, or the first comma that is missing.
    std::optional<Error> fault;
};

/// Parses bracketed values without running anything, and hands over the tables inside them.
class LiteralParser {
public:
    /// Takes a table and says whether to go on. `keyed` is true if a JSON object holds it under the
    /// game's own key, so that it is surely meant as a puzzle.
    using TableSink = std::function<bool(Literal table, bool keyed)>;

    LiteralParser(Tokens& tokens, const Dialect& dialect, TableSink sink);

    /// Parses the value that the next token opens. Fails if a bracket is not closed, if they nest
    /// too deep, or with an empty message if the sink asked to stop.
    Result<Literal> parse(const std::string& name, int depth = 1);

    /// Notes that the program gives `name` this plain value, as in `EMPTY = -1`.
    void define(const std::string& name, const Token& value);

    /// True once a list was met inside another.
    bool saw_nesting() const { return saw_nesting_; }

private:
    struct Open;

    Result<void> parse_element(Open& list, int depth);
    Result<void> parse_value(Open& list, int depth);
    Result<void> add_member(Open& object, Literal member);
    Result<void> add_literal(Open& list, Literal inner);
    void add_value(Open& list, Token value) const;
    Result<void> hand_over(Literal table, bool keyed);
    Result<void> hand_over_members(Open& object);
    void skip_brackets();

    Tokens& tokens_;
    const Dialect& dialect_;
    TableSink sink_;
    std::map<std::string, Token, std::less<>> constants_;
    bool saw_nesting_ = false;
};

/// Makes a row of strings a table with a line for each, if they are the rows of a grid, not cells.
void take_as_lines(Literal& row, const Dialect& dialect);

/// Adds the single row of `row` under those of `table`.
void append_row(Literal& table, const Literal& row);

}  // namespace marelle
