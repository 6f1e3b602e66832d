#pragma once

#include <string>
#include <utility>
#include <vector>

#include "reading/input.hpp"

namespace marelle {

/// A piece of Python, JSON, JavaScript, C or Java.
struct Token {
    /// A `word` is a name or a number. A `long_string` stands between triple quotes.
    enum class Kind {
        open,
        close,
        comma,
        colon,
        equals,
        string,
        long_string,
        word,
        other,
        line_end,
        end
    };

    Kind kind = Kind::line_end;
    /// Of a string, its content with its escapes decoded.
    std::string text;
    Place place;
    bool starts_line = false;
};

/// Cuts a program into tokens, leaving out comments and the prompts of a Python session. It reads a
/// line only when it needs a token of it. It never fails: what it does not know, such as a quote
/// that is not closed, is `Kind::other`.
class Tokens {
public:
    explicit Tokens(Input& input) : input_(input) {}
    Tokens(const Tokens&) = delete;
    Tokens& operator=(const Tokens&) = delete;

    const Token& peek() {
        if (!std::exchange(scanned_, true)) {
            scan();
        }
        return next_;
    }
    Token take() {
        peek();
        scanned_ = false;
        return {next_.kind, std::exchange(next_.text, {}), next_.place, next_.starts_line};
    }
    /// The next token that is not the end of a line.
    const Token& peek_past_lines();

    /// After a comma: takes the whole numbers, or else the short strings, that follow on this line
    /// with a comma each, up to `most` of them. Large tables are nearly all such runs. Their texts
    /// are added to `values`, each after `separator`, and the places of strings to `places`.
    std::size_t take_run(bool of_strings, std::size_t most, char separator, std::string& values,
                         std::vector<Place>& places);

    /// True on a line that Python printed, after a `>>>` line.
    bool is_output() const { return prompt_ == Prompt::answered; }

    /// The comments so far, a line each. Whoever uses them clears them.
    std::string notes;
    void note(std::string_view text);

private:
    enum class Prompt { none, typed, answered };

    std::string_view advance(std::size_t bytes);
    bool load_line();
    std::string take_until(std::string_view closing);
    bool skip_comment();
    void scan_string(bool is_raw);
    void scan();

    Input& input_;
    Line line_;
    std::string_view rest_;
    bool is_ascii_ = true;
    int column_ = 1;
    Prompt prompt_ = Prompt::none;
    Token next_;
    bool scanned_ = false;
};

}  // namespace marelle
