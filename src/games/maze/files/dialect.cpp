// What tells a maze from the rest of its file.

#include <algorithm>

#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "games/maze/files/formats.hpp"
#include "reading/boxes.hpp"

namespace marelle::maze {
namespace {

/// A digit more or less still makes a cell of four walls, so that the typo is reported instead of
/// changing how the file is cut. Any other cell is a bit or a sign.
bool is_cell(std::string_view text) {
    return (text.size() == 1 && contains("01#%X*@. ", text.front())) ||
           (text.size() >= 3 && text.size() <= 5 && made_of(text, "01"));
}

/// True for a line such as `#A  ## #`, `XXX X`, `+---+   +` or `├─╴ │`: a few signs, and no word.
/// Dashes alone may underline a title, so the rows beside them decide.
bool draws(std::string_view line) {
    constexpr std::size_t enough = 64;
    const std::string_view text = trim(line);
    if (made_of(text, "-=_~`' \t;,\"") || (is_digit(text.front()) && is_digit(text.back())) ||
        line == "#") {
        return false;
    }
    if (made_of(text.substr(0, enough), "#█+-|=_ ABSEG.*") || has_boxes(text)) {
        return true;
    }
    Cells signs = cut(text.substr(0, 4 * enough), by_characters);
    signs.resize(std::min(signs.size(), enough));
    std::erase_if(signs, [](std::string_view sign) { return made_of(sign, " \t;,\""); });
    const auto count = [&signs](auto sign) { return std::count(signs.begin(), signs.end(), sign); };
    const auto is_rarer = [&](auto left, auto right) { return count(left) < count(right); };
    if (signs.empty() || has_any(text, "[]{}()/") || count_different(signs) > 6) {
        return false;
    }
    const std::string_view wall = *std::max_element(signs.begin(), signs.end(), is_rarer);
    const auto starts_word = [wall](char left, char right) {
        return is_ascii_letter(left) && is_ascii_letter(right) && left != right &&
               !contains(wall, left) && !contains(wall, right);
    };
    const bool frames = text.starts_with(wall) && text.ends_with(wall) && count(wall) > 1;
    return !is_digit(wall.front()) &&
           std::adjacent_find(text.begin(), text.end(), starts_word) == text.end() &&
           (frames || (count(wall) > 3 && 2 * count(wall) >= std::ssize(signs)));
}

bool is_row_of_floor(std::string_view blank, std::string_view row) {
    // In a spreadsheet, it lies beside a row that is half empty fields, and so is no outer wall.
    if (!blank.empty() && contains(";,\t", blank.front())) {
        return std::count(row.begin(), row.end(), blank.front()) == std::ssize(blank) &&
               2 * row.size() <= 3 * blank.size() + 1;
    }
    return !blank.empty() && made_of(blank, " ") && blank.size() >= trim(row).size() && draws(row);
}

/// Strings of three or five bits are cells with a typo, unless they all are.
bool are_rows_of_bits(const Cells& strings, bool /*nested*/) {
    const auto is_row = [](auto text) { return text.size() == 5 && is_cell(text); };
    return strings.size() > 2 && std::all_of(strings.begin(), strings.end(), is_row);
}

/// True for a lone line of signs, and for a list too small or too even to be a maze.
bool is_no_maze(const Table& table) {
    const int last = table.rows() - 1;
    const std::string_view first = trim(table.text(0));
    if (table.separator != by_list) {
        return last == 0 && draws(first) &&
               (!has_any(first, "#|") || made_of(first, first_character(first)));
    }
    const bool is_even = first == table.text(last / 2) && first == table.text(last) &&
                         made_of(first, std::string{table.text(0)[0], by_list});
    return is_cell(table.cells(0).front().substr(0, 2)) && table.cells(0).front().size() == 1 &&
           (is_even || std::min(table.rows(), table.width(0)) < 3) && !holds_num(table);
}

}  // namespace

void drop_numbers(Table& table) {
    const std::string_view middle = trim(table.text(table.rows() - 1 - table.rows() / 3));
    const int width = width_of(middle);
    const auto is_numbers = [&](int row) {
        const std::string_view text = table.text(row);
        const Cells words = loose_words(text.substr(0, 64));
        return !words.empty() && words.size() <= 6 && made_of(text, "0123456789 \t,;()") &&
               (draws(middle) || (width_of(text) + 1 < width && trim(text).size() < middle.size() &&
                                  (words.size() > 1 || trim(text).size() <= 2)));
    };
    constexpr std::size_t most_lines = 16;
    std::vector<Line> lines;
    for (const bool at_top : {true, false}) {
        const auto edge = [&] { return at_top ? 0 : table.rows() - 1; };
        while (table.rows() > 2 && lines.size() < most_lines && is_numbers(edge())) {
            lines.push_back(table.line(edge()));
            table.numbers =
                loose_words(lines.back().text).size() > 1 ? lines.back() : table.numbers;
            table.keep_rows(at_top ? 1 : 0, table.rows() - 1);
        }
    }
    if (lines.empty()) {
        return;
    }
    name_left_out(lines, table);
    table.size_line = size_numbers(table.size_line.text).size() == 2 ? table.size_line : Line();
    table.separator =
        draws(middle) && !has_any(middle, ";,\t") ? by_characters : usual_separator(table);
}

Dialect dialect_of(const Roles& roles) {
    return {.grid_key = "walls",
            .keys = "start exit exits mode",
            .marks = "01" + replace_all(roles.wall + roles.floor, ",", ""),
            .max_rows = limits::tool_side * limits::tool_side,
            .has_border = true,
            .is_cell = is_cell,
            .draws = draws,
            .is_blank_row = is_row_of_floor,
            .are_rows = are_rows_of_bits,
            .is_no_puzzle = is_no_maze};
}

}  // namespace marelle::maze
