#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "reading/dialect.hpp"
#include "reading/literals/tokens.hpp"
#include "reading/table.hpp"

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

/// Parses bracketed values without running anything, and hands over the tables inside them.
class ListParser {
public:
    /// Takes a table and says whether to go on. It is `keyed` if an object holds it under the
    /// game's own key, so that it is surely meant as a puzzle.
    using TableSink = std::function<bool(Literal table, bool keyed)>;

    ListParser(Tokens& tokens, const Dialect& dialect, TableSink sink)
        : tokens_(tokens), dialect_(dialect), sink_(std::move(sink)) {}

    /// Parses the value that the bracket just taken opens. Fails if a bracket is not closed, if
    /// they nest too deep, or with an empty message if the sink asked to stop.
    Result<Literal> parse(char bracket, Place place, const std::string& name, int depth = 1,
                          bool nested = false);

    /// The variables that a grid may use: cells, as in `EMPTY = -1`, and short rows.
    std::map<std::string, std::string, std::less<>> cells;
    std::map<std::string, Literal, std::less<>> rows;

    /// Set when a list is met that starts like a row of a grid.
    bool saw_row = false;

private:
    struct Open;

    Result<void> parse_element(Open& list);
    Result<void> parse_inner(Open& list);
    void parse_value(Open& list);
    void add_value(Open& list, const Token& value);
    bool is_like_line(std::string_view text) const;
    Literal finish(Open& list) const;
    void take_as_lines(Literal& row, bool nested) const;
    Result<void> add_member(Open& object, Literal member);
    Result<void> hand_over_members(Open& object);
    Result<void> hand_over(Literal table, bool keyed);

    Tokens& tokens_;
    const Dialect& dialect_;
    TableSink sink_;
};

}  // namespace marelle
