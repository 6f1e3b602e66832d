#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "reading/literals/literal.hpp"
#include "reading/literals/tokens.hpp"

namespace marelle {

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
    static Literal finish(Open& list);
    Result<void> add_member(Open& object, Literal member);
    Result<void> hand_over_members(Open& object);
    Result<void> hand_over(Literal table, bool keyed);

    Tokens& tokens_;
    const Dialect& dialect_;
    TableSink sink_;
};

}  // namespace marelle
