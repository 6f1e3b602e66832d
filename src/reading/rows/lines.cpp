#include "reading/rows/lines.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace marelle {
namespace {

/// Bytes from 0xC3 up start the letters of UTF-8, but for those that start its symbols and emoji.
bool starts_letter(char byte) {
    const auto value = static_cast<unsigned char>(byte);
    return is_ascii_letter(byte) || (value >= 0xC3 && value != 0xE2 && value < 0xF0);
}

/// True for `2)`, `6x8`, `12/03/2025` and `2024-2025`.
bool is_number_or_date(std::string_view text) {
    const bool numbering = text.size() <= 4 && text.ends_with(')');
    const bool date = text.size() >= 8 && std::count(text.begin(), text.end(), '/') == 2;
    const bool years = text.starts_with("20") && text.find('-') == 4 && has_any(text, "3456789");
    return is_crossed_size(text) ||
           ((numbering || date || years) && text.size() <= 10 && made_of(text, "0123456789)/-"));
}

/// True for a cell, or for a run of cells with few strangers among them.
bool is_like_cells(std::string_view word, const Dialect& dialect) {
    const auto is_stranger = [&](char byte) {
        return starts_letter(byte) && !contains(dialect.marks, byte);
    };
    return 4 * std::count_if(word.begin(), word.end(), is_stranger) < character_count(word) ||
           dialect.is_cell(word);
}

bool is_rule(std::string_view text) {
    const bool draws = made_of(text, "-=~+|:` ") &&
                       (has_any(text, "=~+`:") || text.find("---") != std::string_view::npos);
    const bool repeats = contains("_*\"'", text.front()) && made_of(text, text.substr(0, 1));
    return text.size() >= 3 && (draws || repeats || text.starts_with("```"));
}

bool starts_comment(std::string_view text) {
    return text.starts_with('#') || text.starts_with("//") || text.starts_with("sep=");
}

/// Most lines of most files are digits and separators, and need no closer look.
bool is_plainly_numbers(std::string_view text) {
    const auto is_plain = [](char byte) { return is_digit(byte) || contains(" .;,\t", byte); };
    return std::all_of(text.begin(), text.end(), is_plain) &&
           std::any_of(text.begin(), text.end(), is_digit);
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
    const auto strangers = std::count_if(own.begin(), own.end(), [row](std::string_view sign) {
        return sign != " " && row.find(sign) == std::string_view::npos;
    });
    const bool starts_alike = own.front() == signs.front();
    if (contains("+|", text.front()) || text == "#") {
        return true;
    }
    if (same_length) {
        return starts_alike || own.back() == signs.back() || 2 * strangers < std::ssize(own) ||
               is_repetitive(own);
    }
    return starts_alike &&
           (runs_on ? has_note && strangers < 3 : kind != LineKind::comment && strangers < 2);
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
    if (dialect.draws(line) || dialect.alone(without_comment(line)) != Alone::no) {
        return LineKind::row;
    }
    if (starts_comment(text) || is_rule(text)) {
        return starts_comment(text) ? LineKind::comment : LineKind::rule;
    }
    text = inside_frame(trim(without_comment(text)));
    const Cells words = loose_words(text);
    const auto like_cells = [&](std::string_view word) { return is_like_cells(word, dialect); };
    const bool is_row =
        !is_number_or_date(text) && !has_any(text, "[]{}") &&
        !(contains(text, '=') && std::any_of(text.begin(), text.end(), starts_letter)) &&
        std::all_of(words.begin(), words.end(), like_cells);
    return is_row ? LineKind::row : LineKind::words;
}

bool opens_list(std::string_view line) {
    // `](` is a Markdown link.
    if (!has_any(line, "[{") || starts_comment(trim(line)) || line.find("](") != line.npos) {
        return false;
    }
    line = trim(line);
    const bool ends_open = contains("[{", line.back()) && (line.size() == 1 || contains(line, '='));
    return ends_open || line.starts_with("{\"") || line.find("[[") != line.npos ||
           line.find("{{") != line.npos;
}

bool resembles(std::string_view line, LineKind kind, std::string_view row, const Dialect& dialect) {
    if (kind == LineKind::blank) {
        return !line.empty() && dialect.is_blank_row(line, row);
    }
    // A wide row is not cut again for each of the many short comments that may follow it.
    if ((kind != LineKind::words && row.size() > 16 * line.size() + 64) ||
        is_number_or_date(trim(line))) {
        return false;
    }
    if (dialect.draws(row) && (kind != LineKind::words || !has_any(row, ";,\t"))) {
        return resembles_drawing(trim(line), kind, trim(row));
    }
    if (line.size() == row.size() && line.front() == row.front() && line.back() == row.back() &&
        !contains(" \t;,\"|]", row.back())) {
        return true;
    }
    // Where spaces are cells, only the length shows the shape.
    if (kind == LineKind::words && line.size() == row.size() && contains(row, ' ') &&
        is_repetitive(cut(std::string(line).append(row), by_characters))) {
        return true;
    }
    const Separator separator = separator_of(row);
    const Cells model = cells_of(row, separator);
    Cells cells = cells_of(line, separator);
    const bool same_width = cells.size() == model.size();
    // A note may follow the cells.
    cells.resize(std::min(cells.size(), model.size()));
    std::erase(cells, "");
    Cells strangers = cells;
    std::erase_if(strangers, [&](std::string_view cell) {
        return std::find(model.begin(), model.end(), cell) != model.end() ||
               (cell != " " && dialect.is_cell(cell)) || (cell.size() > 1 && is_digit(cell[0]));
    });
    const std::size_t known = cells.size() - strangers.size();
    const std::size_t kinds = count_different(strangers);
    if (kind == LineKind::rule) {
        // Signs are cells if there are as many as in a row, unless rows use dots in their place.
        return same_width && cells.size() == model.size() && kinds <= 1 &&
               contains(line, '|') == contains(row, '|') && known > 0 &&
               (!contains(row, '.') || made_of(line, row));
    }
    if (kind == LineKind::comment) {
        // `#` may be a symbol among others, or start a spreadsheet's `#N/A`.
        const auto is_symbol = [](auto cell) { return character_count(cell) == 1 && cell != " "; };
        const bool is_symbols = std::all_of(cells.begin(), cells.end(), is_symbol) &&
                                (kinds <= 2 || separator != by_characters);
        return same_width && (is_symbols || (kinds <= 1 && (known > 0 || cells.size() > 1)));
    }
    // `Exercise 3` heads two columns, where `seven 3` is a row.
    const std::string_view first = first_word(line);
    if (first.size() > 1 && first.front() >= 'A' && first.front() <= 'Z' && first != trim(line) &&
        std::all_of(first.begin() + 1, first.end(), is_ascii_letter) && !strangers.empty() &&
        !is_repetitive(cut(line, by_characters))) {
        return false;
    }
    return 2 * known > model.size() ||
           (same_width && (known > 0 ? kinds <= 2 : is_repetitive(cells)));
}

bool make_grid(std::string_view upper, std::string_view lower, const Dialect& dialect) {
    const Separator separator = separator_of(upper);
    Cells cells = cells_of(upper, separator);
    const Cells more = cells_of(lower, separator);
    if (cells.size() < (separator == by_characters ? 2 : 3) || cells.size() != more.size() ||
        has_any(lower, "[]{}()")) {
        return false;
    }
    cells.insert(cells.end(), more.begin(), more.end());
    std::erase(cells, "");
    const auto known = std::count_if(cells.begin(), cells.end(), dialect.is_cell);
    return is_repetitive(cells) || (separator != by_characters && 2 * known > std::ssize(cells));
}

std::string_view without_comment(std::string_view row) {
    const std::size_t sign = row.find('#');
    if (sign == row.npos || trim(row.substr(0, sign)).empty() || row[sign - 1] != ' ') {
        return row;
    }
    // In `. # . #`, it is a symbol like the others.
    const std::string_view rest = row.substr(sign);
    const Cells words = loose_words(rest);
    const auto is_long = [](std::string_view word) { return character_count(word) > 1; };
    const bool is_symbol = contains(trim(row.substr(0, sign)), ' ') || sign <= 2;
    return is_symbol && std::none_of(words.begin(), words.end(), is_long) ? row
                                                                          : row.substr(0, sign);
}

}  // namespace marelle
