#include "reading/rows/lines.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "reading/table.hpp"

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

/// True for `n°`, `2)`, `6x8`, `12/03/2025` and `2024-2025`.
bool is_number_or_date(std::string_view text) {
    const bool numbering = text.size() <= 4 && text.ends_with(')') &&
                           to_integer(text.substr(0, text.size() - 1)).value_or(0) > 0;
    const bool date = text.size() >= 8 && std::count(text.begin(), text.end(), '/') == 2;
    const bool years = text.starts_with("20") && text.find('-') == 4 && has_any(text, "3456789");
    return is_crossed_size(text) || text.starts_with("n°") || text.starts_with("N°") ||
           ((numbering || date || years) && text.size() <= 10 && made_of(text, "0123456789)/-"));
}

/// True for a cell, or for one with a typo, such as `4kg` or `ab01`.
bool is_like_cell(std::string_view text, const Dialect& dialect) {
    if (text.empty() || contains(text, ' ') || size_numbers(text).size() == 2) {
        return false;
    }
    const int right = count_of(text, [](char byte) { return is_digit(byte) || byte == '.'; });
    const int wrong = character_count(text) - right;
    return dialect.is_cell(text) || made_of(text, dialect.marks) ||
           is_among(text, "NA N/A n/a NaN nan None null NULL") ||
           (is_digit(text.front()) && wrong <= 2) || (right >= 2 && right >= wrong);
}

bool is_rule(std::string_view text) {
    const bool draws = made_of(text, "-=~+|:` ") &&
                       (has_any(text, "=~+`:") || text.find("---") != std::string_view::npos);
    const bool repeats = contains("_*\"'", text.front()) && made_of(text, text.substr(0, 1));
    return text.size() >= 3 && (draws || repeats || text.starts_with("```"));
}

/// A spreadsheet's `#REF!` is no comment.
bool starts_comment(std::string_view text) {
    const std::string_view word = text.substr(0, text.find_first_of(" \t;,|\""));
    const bool is_error = (word == "#N/A" || word.ends_with('!') || word.ends_with('?')) &&
                          made_of(word, "#ABCDEFGHIJKLMNOPQRSTUVWXYZ/0!?");
    return (text.starts_with('#') && !is_error) || text.starts_with("//");
}

bool is_capitalised(std::string_view text) {
    return text.size() > 1 && text.front() >= 'A' && text.front() <= 'Z';
}

LineKind kind_of_letters(std::string_view text, const Dialect& dialect) {
    const Cells words = loose_words(text);
    const auto like_cell = [&](std::string_view word) { return is_like_cell(word, dialect); };
    const auto is_word = [&](std::string_view word) {
        return count_of(word, starts_letter) >= 2 && has_foreign_letter(word, dialect) &&
               !dialect.is_cell(word);
    };
    if (count_of(words, is_word) == 0) {
        return count_of(words, like_cell) > 0 ? LineKind::row : LineKind::letters;
    }
    // A whole puzzle on one line has no row beside it to be compared with.
    constexpr std::size_t long_row = 16;
    const bool is_long_row = words.size() == 1 && text.size() >= long_row && like_cell(text);
    return is_long_row && !is_capitalised(text) ? LineKind::row : LineKind::words;
}

/// A line of a drawing is made of the signs of the one beside it, and ends where it does.
bool resembles_drawing(std::string_view text, LineKind kind, std::string_view row) {
    const Cells signs = cut(row, by_characters);
    Cells own = cut(text, by_characters);
    const bool same_length = own.size() == signs.size();
    const bool runs_on = own.size() > signs.size();
    const bool has_note = runs_on && signs.size() > 3 && own[signs.size() - 1] == signs.back() &&
                          own[signs.size()] != signs.back();
    own.resize(std::min(own.size(), signs.size()));
    const int strangers = count_of(own, [row](std::string_view sign) {
        return sign != " " && row.find(sign) == std::string_view::npos;
    });
    const bool starts_alike = own.front() == signs.front();
    if (contains("+|", text.front()) || kind == LineKind::rule) {
        return contains("+|", text.front());
    }
    if (same_length) {
        return starts_alike || own.back() == signs.back() || 2 * strangers < std::ssize(own);
    }
    return starts_alike &&
           (runs_on ? has_note && strangers < 3 : kind != LineKind::comment && strangers < 2);
}

/// A row of characters is one word, of which half are right. A label may come before it.
bool resembles_characters(std::string_view line, int width, const Dialect& dialect) {
    const Cells words = loose_words(line);
    if (words.empty()) {
        return false;
    }
    const auto is_mark = [&](std::string_view sign) {
        return sign == "2" || dialect.marks.find(sign) != std::string::npos;
    };
    const int length = character_count(words.front());
    const int marks = count_of(cut(words.front(), by_characters), is_mark);
    const bool may_be_title = is_capitalised(words.front()) && length != width;
    return (marks >= 2 && 2 * marks >= length && 2 * length > width &&
            (!may_be_title || (length > 3 && marks == length - 1))) ||
           (width >= 4 && std::ssize(words.back()) == width &&
            made_of(words.back(), dialect.marks) && has_any(words.back(), "01"));
}

bool resembles_cells(Cells cells, int width, const Dialect& dialect) {
    const auto count = static_cast<int>(cells.size());
    std::erase(cells, "");
    const auto like_cell = [&](std::string_view cell) { return is_like_cell(cell, dialect); };
    const int right = count_of(cells, like_cell);
    const bool mostly_right = 2 * right > std::ssize(cells);
    if (right > 0 && like_cell(cells.front())) {
        return count == width || right >= width || (mostly_right && 2 * right > width);
    }
    // `Exercise 3` heads two columns, where `seven 3` is a row.
    return (count >= width && mostly_right) ||
           (count == width && right > 0 && !is_capitalised(cells.front()));
}

bool is_code(std::string_view text) {
    return text.starts_with(">>>") || has_any(text.substr(0, 1), "[]{}") ||
           (has_any(text, "[]{}=") && count_of(text, starts_letter) > 0);
}

/// Most lines of most files are digits and separators, and need no closer look.
bool is_plainly_numbers(std::string_view text) {
    bool has_digit = false;
    for (const char byte : text) {
        if (!is_digit(byte) && !contains(" .;,\t", byte)) {
            return false;
        }
        has_digit = has_digit || is_digit(byte);
    }
    return has_digit;
}

}  // namespace

LineKind kind_of(std::string_view line, const Dialect& dialect) {
    // A title shows itself at once, so a long line is judged by its start.
    constexpr std::size_t enough = 256;
    std::string_view text = trim(line).substr(0, enough);
    if (is_plainly_numbers(text)) {
        return LineKind::row;
    }
    if (text.empty() || (!dialect.is_cell("") && is_empty_row(line))) {
        return LineKind::blank;
    }
    if (dialect.draws(line)) {
        return LineKind::row;
    }
    if (starts_comment(text) || text.starts_with("sep=")) {
        return LineKind::comment;
    }
    if (dialect.alone(line) == Alone::no && is_rule(text)) {
        return LineKind::rule;
    }
    text = trim(without_comment(text));
    if (dialect.alone(without_comment(line)) != Alone::no) {
        return LineKind::row;
    }
    if (is_number_or_date(text) || is_code(text)) {
        return LineKind::words;
    }
    return has_foreign_letter(text, dialect) ? kind_of_letters(text, dialect) : LineKind::row;
}

bool resembles(std::string_view line, LineKind kind, std::string_view row, const Dialect& dialect) {
    if (kind == LineKind::blank) {
        return !line.empty() && dialect.is_blank_row(line, row);
    }
    // A wide row is not cut again for each of the many short comments that may follow it.
    const bool is_sign = kind == LineKind::comment || kind == LineKind::rule;
    if ((is_sign && row.size() > 16 * line.size() + 64) || is_number_or_date(trim(line))) {
        return false;
    }
    if (dialect.draws(row)) {
        return resembles_drawing(trim(line), kind, trim(row));
    }
    const Separator separator = separator_of(row);
    const auto width = static_cast<int>(cells_of(row, separator).size());
    const Cells cells = cells_of(line, separator);
    const int right = count_of(cells, dialect.is_cell);
    if (kind == LineKind::rule) {
        // Dashes are cells if there are as many as in a row, and rows do not use dots for that.
        return std::ssize(cells) == width && 2 * right > width &&
               contains(line, '|') == contains(row, '|') && !contains(row, '.');
    }
    if (kind == LineKind::comment) {
        // A spreadsheet shows `###` in a column that is too narrow.
        const auto is_hashes = [](std::string_view cell) { return made_of(cell, "#"); };
        const auto is_other = [&](auto cell) { return !is_hashes(cell) && !dialect.is_cell(cell); };
        return std::ssize(cells) == width && width > 0 && is_hashes(cells.front()) &&
               count_of(cells, is_other) == 0 && !is_hashes(trim(line)) &&
               separator_of(line) != by_spaces;
    }
    return separator == by_characters ? resembles_characters(line, width, dialect)
                                      : resembles_cells(cells, width, dialect);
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
