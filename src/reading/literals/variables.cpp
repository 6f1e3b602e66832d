#include "reading/literals/variables.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"

namespace marelle {

void Variables::define(const std::string& name, const Token& value) {
    const bool is_plain = value.kind == Token::Kind::string || value.kind == Token::Kind::word;
    if (is_plain && value.text == kept_name(value.text) && dialect_.is_cell(value.text)) {
        keep(name, value);
    }
}

void Variables::define(const std::string& name, const Literal& row) {
    // Each use copies the row, so a long one would let a small file make huge tables.
    constexpr std::size_t longest_cell = 16;
    bool is_small = row.table.width(0) <= limits::play_side;
    for (int column = 0; is_small && column < row.table.width(0); ++column) {
        is_small = row.table.at(0, column).text.size() <= longest_cell;
    }
    if (is_small) {
        keep(name, row);
    }
}

void Variables::keep(const std::string& name, Value value) {
    constexpr std::size_t most_names = 256;
    // `0 = white` is a legend, not an assignment.
    if (!name.empty() && !is_digit(name.front()) && known_.size() < most_names) {
        known_.insert_or_assign(name, std::move(value));
    }
}

const Variables::Value* Variables::find(const Token& token) const {
    if (token.kind != Token::Kind::word) {
        return nullptr;
    }
    const auto found = known_.find(token.text);
    return found == known_.end() ? nullptr : &found->second;
}

Token Variables::value_of(Token token) const {
    const auto* cell = std::get_if<Token>(find(token));
    return cell == nullptr ? std::move(token) : Token{cell->kind, cell->text, token.place};
}

const Literal* Variables::row_named(const Token& token) const {
    return std::get_if<Literal>(find(token));
}

}  // namespace marelle
