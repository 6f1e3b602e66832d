#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "core/reading/literal.hpp"
#include "core/reading/tokens.hpp"

namespace marelle {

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

}  // namespace marelle
