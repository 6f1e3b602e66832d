#include "marking/python_text.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace marelle::marking {
namespace {

bool is_in_a_name(char character) {
    return is_ascii_letter(character) || is_digit(character) || character == '_' ||
           static_cast<unsigned char>(character) >= 0x80;
}

std::string_view leading_word(std::string_view text) {
    return text.substr(0, std::find_if_not(text.begin(), text.end(), is_in_a_name) - text.begin());
}

/// The length of the text whose opening quote starts `source`. One that is never closed ends with
/// its line.
std::size_t quoted_length(std::string_view source) {
    const std::string_view quote =
        source.substr(0, source.starts_with(std::string(3, source.front())) ? 3 : 1);
    for (std::size_t at = quote.size(); at < source.size(); at += source[at] == '\\' ? 2 : 1) {
        if (source.substr(at).starts_with(quote)) {
            return at + quote.size();
        }
        if (quote.size() == 1 && source[at] == '\n') {
            break;
        }
    }
    return std::min(source.find('\n'), source.size());
}

PythonToken token_at(std::string_view source) {
    const std::string_view word = leading_word(source);
    const std::string_view rest = source.substr(word.size());
    if (!rest.empty() && contains("'\"", rest.front()) && word.size() <= 2 &&
        made_of(word, "rRbBuUfFtT")) {
        return {PythonToken::Kind::text, source.substr(0, word.size() + quoted_length(rest))};
    }
    if (!word.empty()) {
        return {PythonToken::Kind::word, word};
    }
    const bool is_comparison = contains("=!<>", source.front()) && source.substr(1, 1) == "=";
    return {PythonToken::Kind::sign, source.substr(0, is_comparison ? 2 : 1)};
}

/// No bracket goes on past such a line, so one that was left open hides nothing.
bool starts_afresh(std::string_view next_lines) {
    next_lines.remove_prefix(std::min(next_lines.find_first_not_of(" \t"), next_lines.size()));
    const std::string_view word = leading_word(next_lines);
    return word == "def" || word == "class" || word == "import" || word == "from";
}

}  // namespace

std::string_view PythonLine::operator[](std::size_t rank) const {
    return rank < tokens.size() ? tokens[rank].text : "";
}

std::string_view PythonLine::defined_name() const {
    const PythonLine& line = *this;
    const std::size_t first = line[0] == "async" ? 1 : 0;
    if (line[first] == "def" || line[first] == "class") {
        return line[first + 1];
    }
    return line[1] == "=" && line[2] == "lambda" ? line[0] : "";
}

std::vector<std::string_view> PythonLine::imported_modules() const {
    const PythonLine& line = *this;
    if (line[0] == "from") {
        return {line[line[1] == "." ? 2 : 1]};
    }
    std::vector<std::string_view> modules;
    for (std::size_t rank = 1; line[0] == "import" && rank < tokens.size(); ++rank) {
        if (rank == 1 || line[rank - 1] == ",") {
            modules.push_back(line[rank]);
        }
    }
    return modules;
}

std::vector<PythonLine> python_lines(std::string_view source) {
    std::vector<PythonLine> lines;
    PythonLine line;
    int brackets = 0;
    for (std::size_t at = 0; at <= source.size();) {
        const std::string_view rest = source.substr(at);
        if (rest.empty() || rest.front() == '\n') {
            ++at;
            if (rest.empty() || brackets <= 0 || starts_afresh(rest.substr(1))) {
                line.end = std::min(at, source.size());
                if (!line.tokens.empty()) {
                    lines.push_back(std::move(line));
                }
                line = {};
                brackets = 0;
            }
        } else if (rest.front() == '#') {
            at = std::min(source.find('\n', at), source.size());
        } else if (rest.starts_with("\\\n")) {
            at += 2;
        } else if (contains(" \t\f", rest.front())) {
            line.margin += line.tokens.empty() ? 1 : 0;
            ++at;
        } else {
            brackets += int{contains("([{", rest.front())} - int{contains(")]}", rest.front())};
            at += line.tokens.emplace_back(token_at(rest)).text.size();
        }
    }
    return lines;
}

Names names_in(const PythonLine& line) {
    Names names;
    for (std::size_t rank = 0; rank < line.tokens.size(); ++rank) {
        const auto& [kind, text] = line.tokens[rank];
        if (kind == PythonToken::Kind::word && (rank == 0 || line[rank - 1] != ".")) {
            names.emplace(text);
        } else if (kind == PythonToken::Kind::text && has_any(leading_word(text), "fF")) {
            for (const std::string_view part :
                 split(text.substr(text.find_first_of("{'\"")), '}')) {
                names.merge(words_in(part.substr(std::min(part.find('{'), part.size()))));
            }
        }
    }
    return names;
}

Names names_in(std::string_view source) {
    Names names;
    for (const PythonLine& line : python_lines(source)) {
        names.merge(names_in(line));
    }
    return names;
}

Names words_in(std::string_view text) {
    Names words;
    while (!text.empty()) {
        const std::string_view word = leading_word(text);
        if (!word.empty()) {
            words.emplace(word);
        }
        text.remove_prefix(std::max<std::size_t>(word.size(), 1));
    }
    return words;
}

bool is_python_name(std::string_view name) {
    return !name.empty() && !is_digit(name[0]) && leading_word(name) == name;
}

}  // namespace marelle::marking
