#include "games/maze/files/dialect.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "games/maze/files/formats.hpp"

namespace marelle::maze {
namespace {

/// A digit more or less still makes a cell of four walls, so that the typo is reported instead of
/// changing how the file is cut. Any other cell is a bit or a sign.
bool is_cell(std::string_view text) {
    return (text.size() == 1 && contains("01#%X*@. ", text.front())) ||
           (text.size() >= 3 && text.size() <= 5 && made_of(text, "01"));
}

bool draws(std::string_view line) {
    constexpr int enough = 64;
    line = trim(line);
    line = line.substr(0, std::min(line.size(), excerpt(line, enough).rfind("…")));
    return !line.empty() && !(is_digit(line.front()) && is_digit(line.back())) &&
           (is_line_of_posts(line) || is_line_of_blocks(line));
}

bool is_row_of_floor(std::string_view blank, std::string_view row) {
    return made_of(blank, " ") && blank.size() >= trim(row).size() && draws(row);
}

/// Strings of three or five bits are cells with a typo, unless they all are.
bool are_rows_of_bits(const Cells& strings, bool /*nested*/) {
    const auto is_row = [](auto text) { return text.size() == 5 && is_cell(text); };
    return strings.size() > 2 && std::all_of(strings.begin(), strings.end(), is_row);
}

/// True for a line of one sign, such as `#####`.
bool is_solid(std::string_view line) {
    line = trim(line);
    return !line.empty() && !is_digit(line.front()) && made_of(line, first_character(line));
}

/// True for a lone line of signs, a title in a frame, and a list too small or too even to be a
/// maze.
bool is_no_maze(const Table& table) {
    const int last = table.rows() - 1;
    if (table.separator == by_list) {
        const bool is_even = table.text(0) == table.text(last / 2) &&
                             table.text(0) == table.text(last) &&
                             made_of(table.text(0), std::string{table.text(0)[0], by_list});
        return is_cell(table.cells(0).front().substr(0, 2)) && table.cells(0).front().size() == 1 &&
               (is_even || std::min(table.rows(), table.width(0)) < 3) && !holds_num(table);
    }
    if (last == 0 && draws(table.text(0)) && !has_any(table.text(0), "#|")) {
        return true;
    }
    bool has_words = false;
    bool all_solid = true;
    for (int row = 1; row < last && last <= 4; ++row) {
        const std::string_view text = trim(table.text(row));
        all_solid = all_solid && is_solid(text);
        has_words = has_words || (text.size() > 4 && text[1] == ' ' && text.end()[-2] == ' ' &&
                                  !is_line_of_blocks(text));
    }
    return last <= 4 && is_solid(table.text(0)) && is_solid(table.text(last)) &&
           (has_words || all_solid) && table.is_loose();
}

/// Leaves out the solid lines that belong to a comment above a drawing, not to the drawing.
void drop_banner(Table& table) {
    // A word processor may have put an empty line after each line.
    const auto step_after = [&table](int row) {
        return table.place(row + 1).line - table.place(row).line;
    };
    int height = 0;
    for (int row = 0; row + 1 < table.rows() && is_solid(table.text(row)); ++row) {
        if (step_after(row) > step_after(table.rows() - 2) ||
            is_line_of_posts(table.text(row + 1)) ||
            (height == row && trim(table.text(row)) == "#")) {
            height = row + 1;
        }
    }
    table.keep_rows(height, table.rows() - height);
}

/// Leaves out the short lines of numbers above and below a grid of symbols. Programs put its size,
/// its start and its exit there, each in its own order.
void drop_numbers(Table& table, std::vector<Error>& warnings) {
    const std::string_view middle = trim(table.text(table.rows() - 1 - table.rows() / 3));
    const std::size_t width = cells_of(middle, separator_of(middle)).size();
    const auto is_numbers = [&](int row) {
        const std::string_view text = table.text(row);
        const Cells words = loose_words(text.substr(0, 64));
        const bool is_unlike =
            draws(middle) || (words.size() + 1 < width && trim(text).size() < middle.size() &&
                              (words.size() > 1 || trim(text).size() <= 2));
        return is_unlike && words.size() <= 6 && !words.empty() &&
               made_of(text, "0123456789 \t,;()");
    };
    int first = 0;
    int end = table.rows();
    while (first + 2 < end && is_numbers(first)) {
        ++first;
    }
    while (first + 2 < end && is_numbers(end - 1)) {
        --end;
    }
    if (end - first < table.rows()) {
        const int row = first > 0 ? 0 : end;
        warnings.push_back(
            {Message("maze.file.numbers").with("text", excerpt(trim(table.text(row)))),
             {table.place(row).line, 0}});
        table.size_line = size_numbers(table.size_line.text).size() == 2 ? table.size_line : Line();
        table.keep_rows(first, end - first);
        table.separator =
            draws(middle) && !has_any(middle, ";,\t") ? by_characters : usual_separator(table);
    }
}

}  // namespace

Dialect dialect_of(const Roles& roles) {
    return {.grid_key = "walls",
            .marks = "01" + replace_all(roles.wall + roles.floor, ",", ""),
            .max_rows = limits::tool_side * limits::tool_side,
            .is_cell = is_cell,
            .draws = draws,
            .is_blank_row = is_row_of_floor,
            .are_rows = are_rows_of_bits,
            .is_no_puzzle = is_no_maze};
}

void leave_only_drawing(Table& table, std::vector<Error>& warnings) {
    drop_numbers(table, warnings);
    drop_banner(table);
}

}  // namespace marelle::maze
