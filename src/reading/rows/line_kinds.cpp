#include "reading/rows/line_kinds.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "reading/rows/line_cells.hpp"

namespace marelle {
namespace {

template <class Items, class Test>
int count_of(const Items& items, const Test& test) {
    return static_cast<int>(std::count_if(items.begin(), items.end(), test));
}

/// Bytes from 0xC3 up start the letters of UTF-8, but for those that start its symbols and emoji.
bool starts_letter(char byte) {
    const auto value = static_cast<unsigned char>(byte);
    return is_ascii_letter(byte) || (value >= 0xC3 && value != 0xE2 && value < 0xF0);
}

/// True if `text` has a letter that is no mark of the game, and that nobody types for 0 or 1.
bool has_foreign_letter(std::string_view text, const Dialect& dialect) {
    return std::any_of(text.begin(), text.end(), [&dialect](char byte) {
        return starts_letter(byte) && !contains(dialect.marks, byte) && !contains("OoIl", byte);
    });
}

bool is_capitalised(std::string_view text) {
    return text.size() > 1 && text.front() >= 'A' && text.front() <= 'Z';
}

/// True for `n°`, `2)`, `12/03/2025` and `2024-2025`.
bool is_number_or_date(std::string_view text) {
    if (text.starts_with("n°") || text.starts_with("N°")) {
        return true;
    }
    if (text.size() > 10 || !has_any(text, ")/-") || !made_of(text, "0123456789)/-")) {
        return false;
    }
    const bool numbering = text.size() <= 4 && text.ends_with(')') &&
                           to_integer(text.substr(0, text.size() - 1)).value_or(0) > 0;
    const bool date = text.size() >= 8 && std::count(text.begin(), text.end(), '/') == 2;
    const bool years =
        text.size() >= 9 && text.starts_with("20") && text[4] == '-' && has_any(text, "3456789");
    return numbering || date || years;
}

/// True for `6x8`.
bool is_size(std::string_view text) {
    return has_any(text, "xX×") && size_numbers(text, limits::tool_side).size() == 2;
}

/// True for a cell, or for one with a typo, such as `4kg` or `ab01`.
bool is_like_cell(std::string_view text, const Dialect& dialect) {
    if (text.empty() || contains(text, ' ') || is_size(text)) {
        return false;
    }
    const int right = count_of(text, [](char byte) { return is_digit(byte) || byte == '.'; });
    const int wrong = character_count(text) - right;
    const bool is_missing = is_among(text, "NA N/A n/a NaN nan None null NULL");
    return dialect.is_cell(text) || made_of(text, dialect.marks) || is_missing ||
           (is_digit(text.front()) && wrong <= 2) || (right >= 2 && right >= wrong);
}

bool is_rule(std::string_view text) {
    const bool underlines = made_of(text, "_") || made_of(text, "*");
    const bool draws = made_of(text, "-=~+|:` ") &&
                       (has_any(text, "=~+`:") || text.find("---") != std::string_view::npos);
    return text.size() >= 3 && (underlines || draws);
}

/// A spreadsheet's `#REF!` is no comment.
bool starts_comment(std::string_view text) {
    if (!text.starts_with('#')) {
        return text.starts_with("//");
    }
    const std::string_view word = text.substr(0, text.find_first_of(" \t;,|\""));
    const bool is_error = word == "#N/A" || word.ends_with('!') || word.ends_with('?');
    return !is_error || !made_of(word, "#ABCDEFGHIJKLMNOPQRSTUVWXYZ/0!?");
}

LineKind kind_of_letters(std::string_view text, const Dialect& dialect) {
    const std::vector<std::string_view> words = words_between_separators(text);
    const auto like_cell = [&](std::string_view word) { return is_like_cell(word, dialect); };
    const auto is_word = [&](std::string_view word) {
        return count_of(word, starts_letter) >= 2 && has_foreign_letter(word, dialect) &&
               !dialect.is_cell(word);
    };
    if (std::none_of(words.begin(), words.end(), is_word)) {
        return std::any_of(words.begin(), words.end(), like_cell) ? LineKind::row
                                                                  : LineKind::letters;
    }
    // A whole puzzle on one line has no row beside it to be compared with.
    constexpr std::size_t long_row = 16;
    const bool is_long_row = words.size() == 1 && text.size() >= long_row && like_cell(text);
    return is_long_row && !is_capitalised(text) ? LineKind::row : LineKind::words;
}

bool is_like_drawing(std::string_view text, LineKind kind, std::string_view row) {
    const std::size_t length = trim(row).size();
    if (text.size() > length && length > 3 && text[length - 1] == '#' && text[length] != '#' &&
        made_of(text.substr(0, length), "# ABSEG.*")) {
        // A whole row of blocks, with a note or a typo after it.
        return true;
    }
    const bool same_length = character_count(text) == character_count(trim(row));
    const bool has_wall = has_any(text, "#|") ||
                          (kind != LineKind::rule && text.find("--") != std::string_view::npos);
    return contains("+|", text.front()) || (same_length && has_wall);
}

/// A row of characters is one word. It is a row still if half of them are right.
bool is_like_characters(std::string_view text, std::string_view row, const Dialect& dialect) {
    const auto is_mark = [&](char byte) { return contains(dialect.marks, byte) || byte == '2'; };
    const std::vector<std::string_view> words = words_between_separators(text);
    const int width = width_of(row, dialect);
    if (words.empty()) {
        return false;
    }
    const int length = character_count(words.front());
    const int marks = count_of(words.front(), is_mark);
    const bool starts_as_row =
        marks >= 2 && 2 * marks >= length && 2 * length > width &&
        (length == width || !is_capitalised(words.front()) || (length > 3 && marks == length - 1));
    const bool ends_as_row = width >= 4 && std::ssize(words.back()) == width &&
                             made_of(words.back(), dialect.marks) && has_any(words.back(), "01");
    return starts_as_row || ends_as_row;
}

bool is_like_cells(std::string_view line, std::string_view row, const Dialect& dialect) {
    std::vector<std::string> cells = cells_like(line, row, dialect);
    const int width = width_of(row, dialect);
    const auto count = static_cast<int>(cells.size());
    std::erase(cells, "");
    if (cells.empty()) {
        return false;
    }
    const auto like_cell = [&](std::string_view cell) { return is_like_cell(cell, dialect); };
    const int right = count_of(cells, like_cell);
    const int wrong = static_cast<int>(cells.size()) - right;
    if (like_cell(cells.front())) {
        return count == width || right >= width || (right > wrong && 2 * right > width);
    }
    // `Exercise 3` heads two columns, where `seven 3` is a row.
    return (count >= width && right > wrong) ||
           (count == width && right > 0 && !is_capitalised(cells.front()));
}

/// True if `line` has the width of `row`, with `#` for its first cell and mostly cells after that.
bool starts_with_hashes(std::string_view line, std::string_view row, const Dialect& dialect) {
    const std::vector<std::string> cells = cells_like(line, row, dialect);
    const auto is_cell = [&](std::string_view cell) {
        return cell.empty() || made_of(cell, "#") || dialect.is_cell(cell);
    };
    const bool spaced = delimiter_of(row, dialect) == ' ' && has_any(trim(line), " \t");
    return !spaced && std::ssize(cells) == width_of(row, dialect) && made_of(cells.front(), "#") &&
           !made_of(trim(line), "#") && std::all_of(cells.begin(), cells.end(), is_cell);
}

/// Dashes are empty cells if there are as many as in a row, and rows do not use dots for that.
bool is_row_of_signs(std::string_view line, std::string_view row, const Dialect& dialect) {
    const std::vector<std::string> cells = cells_like(line, row, dialect);
    const int right = count_of(cells, dialect.is_cell);
    return std::ssize(cells) == width_of(row, dialect) && 2 * right > std::ssize(cells) &&
           contains(line, '|') == contains(row, '|') && !contains(row, '.');
}

bool is_blank_row(std::string_view blank, std::string_view row, const Dialect& dialect) {
    const auto tabs = [](std::string_view line) {
        return std::count(line.begin(), line.end(), '\t');
    };
    if (tabs(blank) > 0) {
        return dialect.square && tabs(blank) == tabs(row) && delimiter_of(row, dialect) == '\t';
    }
    return !blank.empty() && made_of(blank, " ") && dialect.is_blank_row != nullptr &&
           dialect.is_blank_row(blank, row);
}

}  // namespace

LineKind kind_of(std::string_view line, const Dialect& dialect) {
    std::string_view text = trim(line);
    // Where cells cannot be empty, a spreadsheet's empty row is no row.
    if (text.empty() || (!dialect.square && is_empty_row(text))) {
        return LineKind::blank;
    }
    if (dialect.draws(line)) {
        return LineKind::row;
    }
    if (starts_comment(text) || text.starts_with("sep=")) {
        return LineKind::comment;
    }
    if (is_rule(text) || text.starts_with("```")) {
        return LineKind::rule;
    }
    text = trim(without_comment(text));
    if (is_number_or_date(text) || (!dialect.square && is_size(text))) {
        return LineKind::words;
    }
    if (!has_foreign_letter(text, dialect) || dialect.is_whole_puzzle(text)) {
        return LineKind::row;
    }
    return kind_of_letters(text, dialect);
}

bool is_row_beside(std::string_view line, LineKind kind, std::string_view row,
                   const Dialect& dialect) {
    if (kind == LineKind::row || kind == LineKind::blank) {
        return kind == LineKind::row || is_blank_row(line, row, dialect);
    }
    // A wide row is not cut again for each of the many short comments that may follow it.
    if ((kind == LineKind::comment || kind == LineKind::rule) &&
        row.size() > 16 * line.size() + 64) {
        return false;
    }
    if (dialect.draws(row)) {
        return is_like_drawing(trim(line), kind, row);
    }
    if (kind == LineKind::comment) {
        return starts_with_hashes(line, row, dialect);
    }
    if (kind == LineKind::rule) {
        return is_row_of_signs(line, row, dialect);
    }
    if (is_number_or_date(trim(line)) || is_size(trim(line))) {
        return false;
    }
    return is_row_of_characters(row, dialect) ? is_like_characters(line, row, dialect)
                                              : is_like_cells(line, row, dialect);
}

std::string_view without_comment(std::string_view row) {
    const std::size_t sign = row.find('#');
    const bool has_comment = sign != row.npos && !trim(row.substr(0, sign)).empty() &&
                             contains(" \t", row[sign - 1]) && starts_comment(row.substr(sign));
    // After a tab, `###` is a cell too narrow for its number.
    return has_comment && !row.substr(sign - 1).starts_with("\t##") ? row.substr(0, sign) : row;
}

std::string title_text(std::string_view line) {
    constexpr std::string_view signs = " \t;,|\"#/:=";
    line.remove_prefix(std::min(line.find_first_not_of(signs), line.size()));
    return kept_name(line.substr(0, line.find_last_not_of(signs) + 1));
}

}  // namespace marelle
