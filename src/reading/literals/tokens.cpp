#include "reading/literals/tokens.hpp"

#include <nlohmann/json.hpp>
#include <utility>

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
    if (sign == ',') {
        return Kind::comma;
    }
    if (contains("[({", sign) || contains("])}", sign)) {
        return contains("[({", sign) ? Kind::open : Kind::close;
    }
    if (sign == ':' || sign == '=') {
        return sign == ':' ? Kind::colon : Kind::equals;
    }
    return Kind::other;
}

/// Where `quote` next stands unescaped.
std::size_t find_closing(std::string_view text, std::string_view quote) {
    for (std::size_t at = 0; at < text.size(); at += text[at] == '\\' ? 2 : 1) {
        if (text[at] == quote.front() && (quote.size() == 1 || text.substr(at, 3) == quote)) {
            return at;
        }
    }
    return std::string_view::npos;
}

/// A string's content as a program sees it, which is never longer. Python's escapes are first made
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
        while (is_digit(*end)) {
            ++end;
        }
        if (end == first || !is_digit(end[-1]) || (of_strings && *end != quote) ||
            end[of_strings ? 1 : 0] != ',') {
            break;
        }
        if (end - first >= batch.end() - next) {
            break;
        }
        *next++ = separator;
        for (const char* digit = first; digit != end; ++digit) {
            *next++ = *digit;
        }
        if (of_strings) {
            places.push_back({line_->number, column_ + static_cast<int>(first - rest_.data())});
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
    if (!std::exchange(changed_line_, true)) {
        const int number = line_->number;
        line_ = &lines_[line_ == lines_.data() ? 1 : 0];
        line_->number = number;
    }
    if (!input_.read_line(*line_)) {
        return false;
    }
    is_ascii_ = is_ascii(line_->text);
    if (!is_ascii_) {
        line_->text = plain_punctuation(std::move(line_->text));
    }
    rest_ = line_->text;
    column_ = 1;
    return true;
}

void Tokens::skip_prompt() {
    const std::string_view text = trim(rest_);
    if (text.starts_with(">>>") || (session_ == Session::typed && text.starts_with("..."))) {
        session_ = Session::typed;
        advance(text.data() - rest_.data() + 3);
    } else {
        session_ = text.empty() || session_ == Session::none ? Session::none : Session::output;
    }
}

bool Tokens::skip_comment() {
    // After a value, `//` is Python's division.
    if (rest_.front() == '#' || (rest_.starts_with("//") && next_.kind != Kind::word)) {
        note(advance(rest_.size()));
        return true;
    }
    if (!rest_.starts_with("/*") || (next_.kind == Kind::word && column_ > 1 &&
                                     line_->text[rest_.data() - line_->text.data() - 1] != ' ')) {
        return false;
    }
    advance(2);
    do {
        const std::size_t end = rest_.find("*/");
        note(advance(end == rest_.npos ? rest_.size() : end + 2).substr(0, end));
        if (end != rest_.npos) {
            break;
        }
    } while (load_line());
    return true;
}

void Tokens::scan_long_string() {
    const std::string triple(advance(3));
    long_text_.clear();
    std::size_t end = find_closing(rest_, triple);
    for (bool goes_on = true; goes_on && end == rest_.npos; end = find_closing(rest_, triple)) {
        long_text_.append(rest_ == "\\" ? "" : rest_).push_back('\n');
        goes_on = load_line();
    }
    long_text_ += end == rest_.npos ? "" : advance(end + triple.size()).substr(0, end);
    next_.kind = Kind::long_string;
    next_.text = long_text_;
}

void Tokens::scan_string(bool is_raw) {
    if (rest_.size() > 2 && rest_[1] == rest_[0] && rest_[2] == rest_[0]) {
        scan_long_string();
        return;
    }
    const std::string_view quote = advance(1);
    // Once a quote is never closed, looking again from each later one would take quadratic time.
    int& unclosed_line = unclosed_lines_[quote.front() == '"' ? 1 : 0];
    const std::size_t end =
        unclosed_line == line_->number ? rest_.npos : find_closing(rest_, quote);
    if (end == rest_.npos) {
        unclosed_line = line_->number;
        next_.kind = Kind::other;
        next_.text = quote;
        return;
    }
    next_.kind = Kind::string;
    next_.text = advance(end + 1).substr(0, end);
    if (!is_raw && contains(next_.text, '\\')) {
        // An escape is never shorter than what it stands for, so the line has room for the result.
        const std::string plain = unescaped(next_.text);
        plain.copy(&line_->text[next_.text.data() - line_->text.data()], plain.size());
        next_.text = next_.text.substr(0, plain.size());
    }
}

void Tokens::scan() {
    scanned_ = true;
    changed_line_ = false;
    next_.starts_line = next_.kind == Kind::line_end || next_.kind == Kind::end;
    if (next_.starts_line) {
        if (!load_line()) {
            next_ = {Kind::end, "", {line_->number, column_}, true};
            return;
        }
        skip_prompt();
    }
    do {
        while (!rest_.empty() && (rest_.front() == ' ' || rest_.front() == '\t')) {
            advance(1);
        }
    } while (!rest_.empty() && contains("#/", rest_.front()) && skip_comment());
    next_.place = {line_->number, column_};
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
        next_.text = "";
    } else {
        const bool compares = second == '=' && contains("=!<>+-*/%", first);
        next_.kind = compares ? Kind::other : kind_of_sign(first);
        next_.text = advance(compares ? 2 : 1);
    }
}

}  // namespace marelle
