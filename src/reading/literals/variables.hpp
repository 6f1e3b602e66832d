#pragma once

#include <map>
#include <string>
#include <variant>

#include "reading/literals/literal.hpp"
#include "reading/literals/tokens.hpp"

namespace marelle {

/// The variables of a program that a later grid may use: cells, as in `EMPTY = -1`, and short rows.
class Variables {
public:
    explicit Variables(const Dialect& dialect) : dialect_(dialect) {}

    /// Notes what is assigned to `name`, if a grid could use it.
    void define(const std::string& name, const Token& value);
    void define(const std::string& name, const Literal& row);

    /// Notes that `name` gets a value that only running the program would tell.
    void forget(const std::string& name) { known_.erase(name); }

    /// The cell that `token` names, at the token's place; or else the token itself.
    Token value_of(Token token) const;

    /// The row that `token` names, or null.
    const Literal* row_named(const Token& token) const;

private:
    using Value = std::variant<Token, Literal>;

    void keep(const std::string& name, Value value);
    const Value* find(const Token& token) const;

    const Dialect& dialect_;
    std::map<std::string, Value, std::less<>> known_;
};

}  // namespace marelle
