#pragma once

#include <array>
#include <string>

#include "reading/input.hpp"

namespace marelle {

/// A piece of Python or JSON.
struct Token {
    /// A `word` is a name or a number. A `long_string` stands between triple quotes.
    enum class Kind { open, close, comma, colon, equals, string, long_string, word, other, end };

    Kind kind = Kind::end;
    /// A string's content, without its quotes.
    std::string text;
    Place place;
    bool starts_line = false;
};

/// Cuts Python or JSON into tokens, leaving out comments. It never fails: what it does not know,
/// such as a quote that is not closed, is `Kind::other`.
class Tokens {
public:
    explicit Tokens(Input& input);

    const Token& peek() const { return next_; }
    Token take();

private:
    std::string_view rest() const { return std::string_view(line_.text).substr(offset_); }
    std::string_view advance(std::size_t bytes);
    bool load_line();
    bool skip_to_token();
    void scan_long_string(Token& token);
    void scan_string(Token& token);
    Token scan();

    Input& input_;
    Line line_;
    std::size_t offset_ = 0;
    int column_ = 1;
    Token next_;
    Token::Kind last_kind_ = Token::Kind::end;
    int last_line_ = 0;
    /// The last lines on which a single and a double quote were left open.
    std::array<int, 2> unclosed_lines_{};
};

}  // namespace marelle
