#pragma once

#include <functional>
#include <string>

#include "reading/literals/open_list.hpp"
#include "reading/literals/variables.hpp"

namespace marelle {

/// Parses bracketed values without running anything, and hands over the tables inside them.
class LiteralParser {
public:
    /// Takes a table and says whether to go on. `keyed` is true if a JSON object holds it under the
    /// game's own key, so that it is surely meant as a puzzle.
    using TableSink = std::function<bool(Literal table, bool keyed)>;

    LiteralParser(Tokens& tokens, const Dialect& dialect, const Variables& variables,
                  TableSink sink);

    /// Parses the value that the next token opens. Fails if a bracket is not closed, if they nest
    /// too deep, or with an empty message if the sink asked to stop.
    Result<Literal> parse(const std::string& name, int depth = 1);

    /// True once a list was met inside another.
    bool saw_nesting() const { return saw_nesting_; }

private:
    Result<void> parse_element(OpenList& list, int depth);
    Result<void> parse_value(OpenList& list, int depth);
    Result<void> add_member(OpenList& object, Literal member);
    Result<void> add_literal(OpenList& list, Literal inner);
    void add_value(OpenList& list, Token value) const;
    Result<void> hand_over(Literal table, bool keyed);
    Result<void> hand_over_members(OpenList& object);
    void skip_brackets();

    Tokens& tokens_;
    const Dialect& dialect_;
    const Variables& variables_;
    TableSink sink_;
    bool saw_nesting_ = false;
};

}  // namespace marelle
