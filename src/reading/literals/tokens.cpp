#include "reading/literals/tokens.hpp"

#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace marelle {
namespace {

bool is_word_byte(char byte) {
    return is_digit(byte) || is_ascii_letter(byte) || byte == '_' || byte == '.' ||
           (byte & 0x80) != 0;
}

bool is_quote(char byte) {
    return byte == '"' || byte == '\'';
}

Token::Kind kind_of_sign(char sign) {
    switch (sign) {
        case '[':
        case '(':
        case '{':
            return Token::Kind::open;
        case ']':
        case ')':
        case '}':
            return Token::Kind::close;
        case ',':
            return Token::Kind::comma;
        case ':':
            return Token::Kind::colon;
        case '=':
            return Token::Kind::equals;
        default:
            return Token::Kind::other;
    }
}

/// Where `quote` next stands unescaped.
std::size_t find_closing(std::string_view text, std::string_view quote) {
    for (std::size_t at = 0; at < text.size(); at += text[at] == '\\' ? 2 : 1) {
        if (text[at] == quote.front() && text.substr(at).starts_with(quote)) {
            return at;
        }
    }
    return std::string_view::npos;
}

}  // namespace

Tokens::Tokens(Input& input) : input_(input) {
    next_ = scan();
}

Token Tokens::take() {
    return std::exchange(next_, scan());
}

std::string_view Tokens::advance(std::size_t bytes) {
    const std::string_view taken = rest().substr(0, bytes);
    offset_ += taken.size();
    column_ += character_count(taken);
    return taken;
}

bool Tokens::load_line() {
    std::optional<Line> line = input_.next_line();
    if (!line) {
        offset_ = line_.text.size();
        return false;
    }
    line_ = {plain_punctuation(std::move(line->text)), line->number};
    offset_ = 0;
    column_ = 1;
    return true;
}

bool Tokens::skip_to_token() {
    do {
        while (offset_ < line_.text.size() && contains(" \t", line_.text[offset_])) {
            ++offset_;
            ++column_;
        }
        // After a value, `//` is Python's division rather than a comment in JSON.
        const bool slashes = rest().starts_with("//") &&
                             (last_kind_ != Token::Kind::word || last_line_ != line_.number);
        if (!rest().empty() && !rest().starts_with('#') && rest() != "\\" && !slashes) {
            return true;
        }
    } while (load_line());
    return false;
}

void Tokens::scan_long_string(Token& token) {
    const std::string triple(advance(3));
    token.kind = Token::Kind::long_string;
    std::size_t end = find_closing(rest(), triple);
    while (end == std::string_view::npos) {
        token.text.append(rest() == "\\" ? "" : rest()).push_back('\n');
        if (!load_line()) {
            return;
        }
        end = find_closing(rest(), triple);
    }
    token.text += advance(end + triple.size()).substr(0, end);
}

void Tokens::scan_string(Token& token) {
    if (rest().starts_with(R"(""")") || rest().starts_with("'''")) {
        scan_long_string(token);
        return;
    }
    const std::string_view quote = advance(1);
    // Once a quote is never closed, looking again from each later one would take quadratic time.
    int& unclosed_line = unclosed_lines_.at(quote == "'" ? 0 : 1);
    const std::size_t end =
        unclosed_line == line_.number ? std::string_view::npos : find_closing(rest(), quote);
    if (end == std::string_view::npos) {
        unclosed_line = line_.number;
        token.kind = Token::Kind::other;
        token.text = quote;
    } else {
        token.kind = Token::Kind::string;
        token.text = advance(end + 1).substr(0, end);
    }
}

Token Tokens::scan() {
    if (!skip_to_token()) {
        return {Token::Kind::end, "", {line_.number, column_}, true};
    }
    Token token{Token::Kind::word, "", {line_.number, column_}, line_.number != last_line_};
    const std::string_view text = rest();
    const char second = text.size() > 1 ? text[1] : ' ';
    const bool is_signed = contains("+-", text[0]) && is_digit(second);
    if (is_quote(text[0])) {
        scan_string(token);
    } else if (contains("ru", text[0]) && is_quote(second)) {
        advance(1);
        scan_string(token);
    } else if (is_word_byte(text[0]) || is_signed) {
        std::size_t length = 1;
        const auto signs_exponent = [&] {
            return contains("+-", text[length]) && contains("eE", text[length - 1]) && length > 1 &&
                   contains("0123456789.", text[length - 2]);
        };
        while (length < text.size() && (is_word_byte(text[length]) || signs_exponent())) {
            ++length;
        }
        token.text = advance(length);
    } else if (second == '=' && contains("=!<>+-*/%", text[0])) {
        token.kind = Token::Kind::other;
        token.text = advance(2);
    } else {
        token.kind = kind_of_sign(text[0]);
        token.text = advance(1);
    }
    last_kind_ = token.kind;
    last_line_ = line_.number;
    return token;
}

}  // namespace marelle
