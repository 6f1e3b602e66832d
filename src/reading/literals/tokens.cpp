#include "reading/literals/tokens.hpp"

#include <array>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace marelle {
namespace {

using Kind = Token::Kind;

bool is_word_byte(char byte) {
    return is_digit(byte) || is_ascii_letter(byte) || byte == '_' || byte == '.' ||
           (byte & 0x80) != 0;
}

/// The length of the name or the number that starts `text`, such as `-1.5e+3`.
std::size_t word_length(std::string_view text) {
    std::size_t length = 1;
    const auto signs_exponent = [&] {
        return contains("+-", text[length]) && contains("eE", text[length - 1]) && length > 1 &&
               contains("0123456789.", text[length - 2]);
    };
    while (length < text.size() && (is_word_byte(text[length]) || signs_exponent())) {
        ++length;
    }
    return length;
}

Kind kind_of_sign(char sign) {
    constexpr std::string_view signs = ",[({])}:=";
    constexpr std::array kinds{Kind::comma, Kind::open,  Kind::open,  Kind::open,  Kind::close,
                               Kind::close, Kind::close, Kind::colon, Kind::equals};
    const auto rank = std::find(signs.begin(), signs.end(), sign) - signs.begin();
    return rank < std::ssize(kinds) ? kinds[rank] : Kind::other;
}

/// Where `quote` next stands unescaped.
std::size_t find_closing(std::string_view text, std::string_view quote) {
    for (std::size_t at = 0; at < text.size(); at += text[at] == '\\' ? 2 : 1) {
        if (text[at] == quote.front() &&
            (quote.size() == 1 || text.substr(at).starts_with(quote))) {
            return at;
        }
    }
    return std::string_view::npos;
}

/// A string's content as a program sees it. Python's escapes are first made
/// JSON's. With an unknown one, the text stays as it is.
std::string unescaped(std::string_view text) {
    using Change = std::pair<std::string_view, std::string_view>;
    std::string json(text);
    for (const auto& [from, to] :
         {Change{R"(\\)", R"(\u005C)"}, Change{R"(\x)", R"(\u00)"}, Change{R"(\')", "'"},
          Change{R"(\")", R"(")"}, Change{R"(")", R"(\")"}}) {
        json = replace_all(std::move(json), from, to);
    }
    const auto value = nlohmann::ordered_json::parse('"' + json + '"', nullptr, false);
    return value.is_string() ? value.get<std::string>() : std::string(text);
}

}  // namespace

const Token& Tokens::peek_past_lines() {
    while (peek().kind == Kind::line_end) {
        take();
    }
    return next_;
}

std::size_t Tokens::take_run(bool of_strings, std::size_t most, char separator, std::string& values,
                             std::vector<Place>& places) {
    // The line's closing zero stops each loop.
    const char* taken = rest_.data();
    std::array<char, 512> batch{};
    auto next = batch.begin();
    std::size_t count = 0;
    for (; count < most && !scanned_ && !rest_.empty(); ++count) {
        const char* first = taken;
        while (*first == ' ') {
            ++first;
        }
        const char quote = *first;
        if (of_strings && quote != '"' && quote != '\'') {
            break;
        }
        first += of_strings ? 1 : 0;
        const char* end = first + (*first == '-' ? 1 : 0);
        while (of_strings ? *end >= ' ' && *end <= '~' && *end != quote && *end != '\\'
                          : is_digit(*end)) {
            ++end;
        }
        const bool is_whole = of_strings ? *end == quote : end != first && is_digit(end[-1]);
        if (!is_whole || end[of_strings ? 1 : 0] != ',' || end - first >= batch.end() - next) {
            break;
        }
        *next++ = separator;
        for (const char* byte = first; byte != end; ++byte) {
            *next++ = *byte;
        }
        if (of_strings) {
            places.push_back({line_.number, column_ + static_cast<int>(first - rest_.data())});
        }
        taken = end + (of_strings ? 2 : 1);
    }
    values.append(batch.begin(), next);
    advance(taken - rest_.data());
    return count;
}

void Tokens::note(std::string_view text) {
    constexpr std::size_t enough = 4096;
    if (notes.size() < enough) {
        notes.append(text.substr(0, enough)).push_back('\n');
    }
}

std::string_view Tokens::advance(std::size_t bytes) {
    const std::string_view taken(rest_.data(), bytes);
    rest_.remove_prefix(bytes);
    column_ += is_ascii_ ? static_cast<int>(bytes) : character_count(taken);
    return taken;
}

bool Tokens::load_line() {
    rest_ = "";
    if (!input_.read_line(line_)) {
        return false;
    }
    is_ascii_ = is_ascii(line_.text);
    if (!is_ascii_) {
        line_.text = plain_punctuation(std::move(line_.text));
    }
    rest_ = line_.text;
    column_ = 1;
    return true;
}

/// What comes before `closing`, on this line and the next ones.
std::string Tokens::take_until(std::string_view closing) {
    std::string text;
    do {
        if (const std::size_t end = find_closing(rest_, closing); end != rest_.npos) {
            return text.append(advance(end + closing.size()).substr(0, end));
        }
        text.append(rest_ == "\\" ? "" : rest_).push_back('\n');
    } while (load_line());
    return text;
}

bool Tokens::skip_comment() {
    // After a value, `//` is Python's division, and `/*` is in a path.
    const bool after_word = next_.kind == Kind::word;
    if (rest_.starts_with('#') || (rest_.starts_with("//") && !after_word)) {
        note(advance(rest_.size()));
        return true;
    }
    if (!rest_.starts_with("/*") || (after_word && !rest_.starts_with("/* "))) {
        return false;
    }
    advance(2);
    note(take_until("*/"));
    return true;
}

void Tokens::scan_string(bool is_raw) {
    if (rest_.starts_with(std::string(3, rest_.front()))) {
        next_.kind = Kind::long_string;
        next_.text = take_until(std::string(advance(3)));
        return;
    }
    const std::string_view quote = advance(1);
    const std::size_t end = find_closing(rest_, quote);
    next_.kind = end == rest_.npos ? Kind::other : Kind::string;
    next_.text = end == rest_.npos ? quote : advance(end + 1).substr(0, end);
    if (!is_raw && contains(next_.text, '\\')) {
        next_.text = unescaped(next_.text);
    }
}

void Tokens::scan() {
    next_.starts_line = next_.kind == Kind::line_end || next_.kind == Kind::end;
    if (next_.starts_line && !load_line()) {
        next_ = {Kind::end, "", {line_.number, column_}, true};
        return;
    }
    if (next_.starts_line) {
        const std::string_view text = trim(rest_);
        if (text.starts_with(">>>") || (prompt_ == Prompt::typed && text.starts_with("..."))) {
            prompt_ = Prompt::typed;
            advance(text.data() - rest_.data() + 3);
        } else {
            prompt_ = text.empty() || prompt_ == Prompt::none ? Prompt::none : Prompt::answered;
        }
    }
    do {
        while (rest_.starts_with(' ') || rest_.starts_with('\t')) {
            advance(1);
        }
    } while (skip_comment());
    next_.place = {line_.number, column_};
    const char first = rest_.empty() ? '\\' : rest_[0];
    const char second = rest_.size() > 1 ? rest_[1] : ' ';
    if (contains("\"'", first) || (contains("ru", first) && contains("\"'", second))) {
        advance(is_ascii_letter(first) ? 1 : 0);
        scan_string(first == 'r');
    } else if (is_word_byte(first) || (contains("+-", first) && is_digit(second))) {
        next_.kind = Kind::word;
        next_.text = advance(word_length(rest_));
    } else if (first == '\\' && rest_.size() <= 1) {
        next_.kind = Kind::line_end;
    } else {
        // An escaped quote opens no string, or a line of them would take quadratic time.
        const bool is_pair = (second == '=' && contains("=!<>+-*/%", first)) ||
                             (first == '\\' && contains("\"'\\", second));
        next_.kind = is_pair ? Kind::other : kind_of_sign(first);
        next_.text = advance(is_pair ? 2 : 1);
    }
}

}  // namespace marelle
