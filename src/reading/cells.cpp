#include "reading/cells.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace marelle {
namespace {

template <class Separates>
void cut_words(std::string_view line, const Separates& separates, Cells& cells) {
    const char* const end = line.data() + line.size();
    for (const char* next = line.data(); next != end && cells.size() < most_cells_in_row;) {
        if (separates(*next)) {
            ++next;
            continue;
        }
        const char* const start = next;
        while (next != end && !separates(*next)) {
            ++next;
        }
        cells.emplace_back(start, next - start);
    }
}

/// The rows of a drawing have one length, so `cells` is written over rather than emptied.
void cut_characters(std::string_view line, Cells& cells) {
    if (is_ascii(line)) {
        cells.resize(std::min(line.size(), most_cells_in_row));
        const char* next = line.data();
        for (std::string_view& cell : cells) {
            cell = {next++, 1};
        }
        return;
    }
    cells.clear();
    for (; !line.empty() && cells.size() < most_cells_in_row;
         line.remove_prefix(cells.back().size())) {
        cells.push_back(first_character(line));
    }
}

/// Where the quote that opens `text` is closed. A doubled quote closes nothing.
std::size_t closing_quote(std::string_view text) {
    std::size_t at = text.find(text.front(), 1);
    while (at < text.size() - 1 && text[at + 1] == text.front()) {
        at = text.find(text.front(), at + 2);
    }
    return at;
}

void cut_fields(std::string_view line, Separator separator, Cells& cells) {
    const bool is_bare = separator == by_list || !has_any(line, " \t\"'");
    for (std::size_t start = 0; start <= line.size() && cells.size() < most_cells_in_row;) {
        std::size_t end = start;
        while (!is_bare && end < line.size() && line[end] == ' ') {
            ++end;
        }
        const bool has_quote = !is_bare && end < line.size() && contains("\"'", line[end]);
        const std::size_t quoted = has_quote ? closing_quote(line.substr(end)) : line.npos;
        end += quoted == line.npos ? 0 : quoted;
        while (end < line.size() && line[end] != separator) {
            ++end;
        }
        std::string_view field(line.data() + start, end - start);
        field = is_bare ? field : trim(field);
        cells.push_back(quoted == field.size() - 1 && !field.empty()
                            ? trim(field.substr(1, quoted - 1))
                            : field);
        start = end + 1;
    }
}

/// True if a space stands between two values with no `separator` beside it. The space in `1 000`
/// does not count, nor that in a row's label.
bool has_bare_space(std::string_view line, Separator separator) {
    const Cells fields = contains(line, ' ') ? cut(line, separator) : Cells();
    return std::any_of(fields.begin(), fields.end(), [](std::string_view field) {
        return contains(field, ' ') && !is_ascii_letter(field.front()) && !is_grouped_number(field);
    });
}

}  // namespace

void cut(std::string_view line, Separator separator, Cells& cells) {
    if (separator == by_characters) {
        cut_characters(line, cells);
        return;
    }
    cells.clear();
    if (separator == by_spaces) {
        const auto is_space = [](char byte) { return byte == ' ' || byte == '\t'; };
        cut_words(line, is_space, cells);
    } else {
        cut_fields(line, separator, cells);
    }
}

Cells cut(std::string_view line, Separator separator) {
    Cells cells;
    cut(line, separator, cells);
    return cells;
}

Cells loose_words(std::string_view line) {
    Cells words;
    const auto separates = [](char byte) { return contains(" \t;,|\"", byte); };
    cut_words(line, separates, words);
    return words;
}

Separator separator_of(std::string_view line) {
    line = inside_frame(line);
    if (has_any(line, ";|")) {
        return contains(line, ';') ? ';' : '|';
    }
    const std::string_view text = trim(line);
    // Between tabs, a comma is a decimal point, unless it comes before each of them.
    if (contains(line, ',') && (!contains(text, '\t') || line.find(",\t") != line.npos)) {
        return has_bare_space(line, ',') ? by_spaces : ',';
    }
    // Tabs before a row of characters only indent it.
    const bool has_one_value = text.size() <= (line.ends_with('\t') ? 3 : 1);
    if (contains(line, '\t') && (contains(text, '\t') || has_one_value)) {
        return has_bare_space(line, '\t') ? by_spaces : '\t';
    }
    return contains(text, ' ') ? by_spaces : by_characters;
}

std::string_view inside_frame(std::string_view line) {
    std::string_view text = trim(line);
    text.remove_suffix(text.ends_with("],") || text.ends_with("},") ? 1 : 0);
    const auto has_ends = [text](char first, char last) {
        return text.size() >= 2 && text.front() == first && text.back() == last;
    };
    const bool framed = has_ends('|', '|') || has_ends('[', ']') || has_ends('{', '}');
    return framed ? text.substr(1, text.size() - 2) : line;
}

Cells cells_of(std::string_view line, Separator separator) {
    line = inside_frame(line);
    return cut(separator == by_characters ? trim(line) : line, separator);
}

bool is_empty_row(std::string_view line) {
    return made_of(line, " \t;,\"");
}

std::vector<int> size_numbers(std::string_view line) {
    constexpr std::size_t longest_line = 100;
    constexpr std::size_t most_digits = 4;
    if (line.size() > longest_line || !made_of(line, "0123456789xX× \t;,|\"")) {
        return {};
    }
    const std::string text = replace_all(replace_all(lower_case(line), "x", " "), "×", " ");
    std::vector<int> numbers;
    for (const std::string_view word : loose_words(text)) {
        const std::int64_t number = word.size() > most_digits ? 0 : to_integer(word).value_or(0);
        if (number < 2 || word.front() == '0' || numbers.size() == 2) {
            return {};
        }
        numbers.push_back(static_cast<int>(number));
    }
    // In `x11x`, the crosses are cells.
    return numbers.size() == 2 || text == line ? numbers : std::vector<int>();
}

bool is_crossed_size(std::string_view line) {
    return has_any(line, "xX×") && size_numbers(line).size() == 2;
}

}  // namespace marelle
