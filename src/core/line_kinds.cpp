#include "core/line_kinds.hpp"

#include <algorithm>

#include "core/fields.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace marelle {
namespace {

constexpr auto not_found = std::string_view::npos;
constexpr std::string_view separators = " \t;,|\"";

/// More than any real row, and little enough that a huge line costs nothing to look at.
std::string_view start_of(std::string_view line) {
    return line.substr(0, 1 << 16);
}

bool contains(std::string_view text, char character) {
    return text.find(character) != not_found;
}

/// True if a space stands between two values with no `delimiter` beside it. The space in `1 000`
/// does not count.
bool has_bare_space(std::string_view line, char delimiter) {
    const auto is_digit_group = [](std::string_view word) {
        return word.size() == 3 && made_of(word, "0123456789");
    };
    const std::vector<std::string_view> fields = split(line, delimiter);
    return std::any_of(fields.begin(), fields.end(), [&](std::string_view field) {
        const std::vector<std::string_view> words = words_of(field);
        return words.size() > 1 && !std::all_of(words.begin() + 1, words.end(), is_digit_group);
    });
}

/// The letters of `text` that are no marks of the game, and that nobody types in place of 0 or 1.
int foreign_letters(std::string_view text, const Dialect& dialect) {
    return static_cast<int>(std::count_if(text.begin(), text.end(), [&](char byte) {
        // 0xC3 and above start the letters of UTF-8; 0xE2 starts its symbols.
        const auto value = static_cast<unsigned char>(byte);
        const bool is_letter = is_ascii_letter(byte) || (value >= 0xC3 && value != 0xE2);
        return is_letter && !contains(dialect.marks, byte) && !contains("OoIl", byte);
    }));
}

bool is_prose(std::string_view word, const Dialect& dialect) {
    const bool numbering = lower_case(word).starts_with("n°");
    return numbering || (foreign_letters(word, dialect) >= 2 && !dialect.is_cell(word));
}

std::vector<std::string_view> words_between_separators(std::string_view line) {
    std::vector<std::string_view> words;
    while (!made_of(line, separators)) {
        line.remove_prefix(line.find_first_not_of(separators));
        words.push_back(line.substr(0, line.find_first_of(separators)));
        line.remove_prefix(words.back().size());
    }
    return words;
}

bool heads_columns(const std::vector<std::string_view>& words) {
    for (std::size_t index = 0; index < std::min<std::size_t>(words.size(), 26); ++index) {
        if (lower_case(words[index]) != std::string(1, static_cast<char>('a' + index))) {
            return false;
        }
    }
    return words.size() >= 2;
}

/// The cells of `line`, cut in the way that `model` is.
std::vector<std::string> cells_like(std::string_view line, std::string_view model,
                                    const Dialect& dialect) {
    line = inside_frame(start_of(line));
    const char delimiter = delimiter_of(model, dialect);
    std::vector<std::string> cells;
    if (delimiter != ' ') {
        for (Field& field : split_fields(line, delimiter, limits::tool_side)) {
            cells.push_back(std::move(field.text));
        }
    } else if (contains(trim(inside_frame(model)), ' ') || !made_of(trim(model), dialect.marks)) {
        const std::vector<std::string_view> words = words_of(line);
        cells.assign(words.begin(), words.end());
    } else {
        for (line = trim(line); !line.empty(); line.remove_prefix(cells.back().size())) {
            cells.emplace_back(first_character(line));
        }
    }
    return cells;
}

}  // namespace

std::string_view inside_frame(std::string_view line) {
    const std::string_view text = trim(line);
    const bool framed = text.size() >= 2 && text.front() == '|' && text.back() == '|';
    return framed ? text.substr(1, text.size() - 2) : line;
}

char delimiter_of(std::string_view line, const Dialect& dialect) {
    line = inside_frame(start_of(line));
    for (const char delimiter : {';', '|'}) {
        if (contains(line, delimiter)) {
            return delimiter;
        }
    }
    // Tabs before a row of characters only indent it.
    const std::string_view text = trim(line);
    const bool tabs_separate = contains(text, '\t') || text.empty() || dialect.is_cell(text);
    if (contains(line, '\t') && tabs_separate && !contains(line, ',') &&
        !has_bare_space(line, '\t')) {
        return '\t';
    }
    if (contains(line, ',') && !has_bare_space(line, ',')) {
        return ',';
    }
    return ' ';
}

int width_like(std::string_view line, std::string_view model, const Dialect& dialect) {
    return static_cast<int>(cells_like(line, model, dialect).size());
}

bool has_prose(std::string_view line, const Dialect& dialect) {
    if (std::all_of(line.begin(), line.end(), [](char byte) { return byte >= 0 && byte < 'A'; })) {
        return false;
    }
    const std::vector<std::string_view> words = words_between_separators(start_of(line));
    const auto prose = [&dialect](std::string_view word) { return is_prose(word, dialect); };
    return heads_columns(words) || std::any_of(words.begin(), words.end(), prose);
}

bool is_title(std::string_view line, std::string_view row, const Dialect& dialect) {
    const std::vector<std::string_view> words = words_between_separators(start_of(line));
    const std::vector<std::string> cells = cells_like(line, row, dialect);
    int valid = 0;
    int foreign = 0;
    for (const std::string& cell : cells) {
        const bool is_valid = dialect.is_cell(cell) || made_of(cell, dialect.marks);
        valid += is_valid && !trim(cell).empty() ? 1 : 0;
        foreign += is_valid ? 0 : 1;
    }
    if (foreign > valid || heads_columns(words)) {
        return true;
    }
    // What is left starts with a word and goes on with numbers, as `Exercise 3` does.
    constexpr std::size_t shortest_heading = 4;
    const bool is_heading = words.size() == 2 && words.front().size() >= shortest_heading &&
                            delimiter_of(row, dialect) == ' ';
    const bool same_width = static_cast<int>(cells.size()) == width_like(row, row, dialect);
    return is_prose(words.front(), dialect) && (is_heading || !same_width);
}

std::size_t comment_start(std::string_view line) {
    if (trim(line).starts_with("//")) {
        return 0;
    }
    const std::size_t sign = line.find('#');
    if (sign == not_found || (sign > 0 && !contains(" \t", line[sign - 1]))) {
        return line.size();
    }
    const std::string_view word = line.substr(sign, line.find_first_of(separators, sign) - sign);
    const bool is_error = word == "#N/A" || word.ends_with('!') || word.ends_with('?');
    return is_error && made_of(word, "#ABCDEFGHIJKLMNOPQRSTUVWXYZ/0!?") ? line.size() : sign;
}

std::string title_text(std::string_view line) {
    constexpr std::string_view signs = " \t;,|\"#/:=";
    line.remove_prefix(std::min(line.find_first_not_of(signs), line.size()));
    return excerpt(line.substr(0, line.find_last_not_of(signs) + 1));
}

bool is_rule(std::string_view line, const Dialect& dialect) {
    line = trim(line);
    if (line.size() < 3 || !made_of(line, "-=~+|:`\"' ")) {
        return false;
    }
    const bool dashes = line.find("---") != not_found &&
                        (!contains(dialect.marks, '-') || contains(inside_frame(line), '|'));
    return dashes || line.find_first_of("=~+`") != not_found || line == "\"\"\"" || line == "'''";
}

bool is_empty_row(std::string_view line) {
    return made_of(line, " \t;,\"");
}

std::vector<int> size_numbers(std::string_view line) {
    constexpr std::size_t longest = 100;
    if (line.size() > longest) {
        return {};
    }
    const std::string text = replace_all(replace_all(lower_case(line), "x", " "), "×", " ");
    std::vector<int> numbers;
    for (const std::string_view word : words_between_separators(text)) {
        const std::int64_t number = to_integer(word).value_or(0);
        if (number < 2 || word.size() > 2 || word.front() == '0' || numbers.size() == 2) {
            return {};
        }
        numbers.push_back(static_cast<int>(number));
    }
    return numbers;
}

}  // namespace marelle
