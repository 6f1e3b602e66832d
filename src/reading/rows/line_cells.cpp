#include "reading/rows/line_cells.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "reading/fields.hpp"

namespace marelle {
namespace {

/// More than any real row, and little enough that a huge line costs nothing to look at.
std::string_view start_of(std::string_view line) {
    return line.substr(0, 1 << 16);
}

/// True if a space stands between two values with no `delimiter` beside it. The space in `1 000`
/// does not count, nor that in a row's label.
bool has_bare_space(std::string_view line, char delimiter) {
    if (!contains(line, ' ')) {
        return false;
    }
    const std::vector<std::string_view> fields = split(line, delimiter);
    return std::any_of(fields.begin(), fields.end(), [](std::string_view field) {
        field = trim(field);
        return contains(field, ' ') && !is_ascii_letter(field.front()) && !is_grouped_number(field);
    });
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
    if (contains(line, ',')) {
        // Between tabs, a comma is a decimal point, unless it comes before each of them.
        const bool decimal = contains(trim(line), '\t') && line.find(",\t") == line.npos;
        if (!decimal) {
            return has_bare_space(line, ',') ? ' ' : ',';
        }
    }
    if (!contains(line, '\t')) {
        return ' ';
    }
    // Tabs before a row of characters only indent it.
    const std::string_view text = trim(line);
    const bool tabs_separate = contains(text, '\t') || text.empty() || dialect.is_cell(text);
    return tabs_separate && !has_bare_space(line, '\t') ? '\t' : ' ';
}

std::vector<std::string_view> words_between_separators(std::string_view line) {
    const auto separates = [](char byte) { return contains(" \t;,|\"", byte); };
    line = start_of(line);
    std::vector<std::string_view> words;
    for (const auto* end = line.begin();;) {
        const auto* start = std::find_if_not(end, line.end(), separates);
        if (start == line.end()) {
            return words;
        }
        end = std::find_if(start, line.end(), separates);
        words.push_back(line.substr(start - line.begin(), end - start));
    }
}

bool is_row_of_characters(std::string_view row, const Dialect& dialect) {
    return delimiter_of(row, dialect) == ' ' && !has_any(trim(inside_frame(row)), " \t");
}

std::vector<std::string> cells_like(std::string_view line, std::string_view model,
                                    const Dialect& dialect) {
    line = inside_frame(start_of(line));
    std::vector<std::string> cells;
    if (const char delimiter = delimiter_of(model, dialect); delimiter != ' ') {
        for (Field& field : split_fields(line, delimiter, limits::tool_side)) {
            cells.push_back(std::move(field.text));
        }
    } else if (is_row_of_characters(model, dialect)) {
        for (line = trim(line); !line.empty(); line.remove_prefix(cells.back().size())) {
            cells.emplace_back(first_character(line));
        }
    } else {
        const std::vector<std::string_view> words = words_of(line);
        cells.assign(words.begin(), words.end());
    }
    return cells;
}

int width_of(std::string_view row, const Dialect& dialect) {
    if (is_row_of_characters(row, dialect)) {
        return character_count(trim(inside_frame(start_of(row))));
    }
    return static_cast<int>(cells_like(row, row, dialect).size());
}

bool is_empty_row(std::string_view line) {
    return made_of(line, " \t;,\"");
}

std::vector<int> size_numbers(std::string_view line, int largest) {
    constexpr std::size_t longest = 100;
    if (line.size() > longest || !made_of(line, "0123456789xX× \t;,|\"")) {
        return {};
    }
    const std::string text = replace_all(replace_all(lower_case(line), "x", " "), "×", " ");
    std::vector<int> numbers;
    for (const std::string_view word : words_between_separators(text)) {
        const std::int64_t number = to_integer(word).value_or(0);
        if (number < 2 || number > largest || word.front() == '0' || numbers.size() == 2) {
            return {};
        }
        numbers.push_back(static_cast<int>(number));
    }
    return numbers;
}

std::string with_digits_grouped(std::string line) {
    // In a line with nothing else between its numbers, these spaces are the separators.
    if (is_ascii(line) || !has_any(trim(line), " \t;,|")) {
        return line;
    }
    constexpr std::string_view space = "\u00A0";
    line = replace_all(std::move(line), "\u202F", space);
    const auto digit_at = [&line](std::size_t at) {
        return at < line.size() && is_digit(line[at]);
    };
    std::string grouped;
    std::size_t copied = 0;
    for (std::size_t at = line.find(space, 1); at != line.npos; at = line.find(space, at + 1)) {
        const std::size_t group = at + space.size();
        if (digit_at(at - 1) && digit_at(group) && digit_at(group + 1) && digit_at(group + 2) &&
            !digit_at(group + 3)) {
            grouped.append(line, copied, at - copied).push_back('_');
            copied = group;
        }
    }
    return grouped.append(line, copied);
}

}  // namespace marelle
