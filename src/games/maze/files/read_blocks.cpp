// Drawings in which each character is a cell, solid or not.

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "games/maze/files/formats.hpp"
#include "games/maze/rules/sides.hpp"

namespace marelle::maze {
namespace {

/// The drawing with a byte for each solid cell.
std::string with_plain_blocks(std::string_view line) {
    return replace_all(std::string(line), "█", "#");
}

/// The columns that hold cells, from `first` to before `end`.
struct Span {
    std::size_t first = 0;
    std::size_t end = 0;
};

/// Blank columns on either side are floor, unless they lie outside what is mostly a wall.
Span span_of(const std::vector<std::string>& rows) {
    Span drawn{std::string::npos, 0};
    std::size_t longest = 0;
    for (const std::string& row : rows) {
        drawn.first = std::min(drawn.first, row.find_first_not_of(" \t"));
        drawn.end = std::max(drawn.end, row.find_last_not_of(" \t") + 1);
        longest = std::max(longest, row.size());
    }
    const auto is_wall = [&rows](std::size_t column) {
        const auto is_solid = [column](const std::string& row) {
            return column < row.size() && row[column] == '#';
        };
        return 2 * std::count_if(rows.begin(), rows.end(), is_solid) >= std::ssize(rows);
    };
    return {is_wall(drawn.first) ? drawn.first : 0, is_wall(drawn.end - 1) ? drawn.end : longest};
}

/// True for `# # # #`, where the spaces may only have been meant to make the cells square.
bool is_spaced_out(const std::vector<std::string>& rows, Span span) {
    for (const std::string& row : rows) {
        for (std::size_t at = span.first + 1; at < row.size(); at += 2) {
            if (row[at] != ' ') {
                return false;
            }
        }
    }
    return rows.front().find("# # #") != std::string::npos;
}

}  // namespace

bool is_line_of_blocks(std::string_view line) {
    const std::string text = with_plain_blocks(trim(line));
    if (made_of(text, "# ABSEG.*")) {
        return !text.empty() && !is_line_of_posts(text);
    }
    // A row with a typo must not pass for a comment, which would be dropped in silence.
    int strangers = 0;
    for (std::string_view rest = text; !rest.empty() && strangers < 3;) {
        const std::string_view character = first_character(rest);
        strangers += made_of(character, "# ABSEG.*") ? 0 : 1;
        rest.remove_prefix(character.size());
    }
    const auto solid = std::count(text.begin(), text.end(), '#');
    return strangers < 3 && (solid > 3 || (solid > 1 && text.back() == '#'));
}

Result<Map> read_blocks(std::span<const Cell> lines, std::vector<Error>& warnings) {
    if (lines.size() > largest_side) {
        return fail(too_many_cells(largest_side, lines[largest_side].place));
    }
    std::vector<std::string> rows;
    for (const Cell& line : lines) {
        rows.push_back(with_plain_blocks(line.text));
        if (rows.back().size() > largest_side) {
            return fail(too_many_cells(largest_side, line.place));
        }
    }
    const Span span = span_of(rows);
    if (span.first > 0) {
        warnings.push_back({Message("maze.file.indent"), lines.front().place});
    }
    if (is_spaced_out(rows, span)) {
        warnings.push_back({Message("maze.file.spaced"), lines.front().place});
    }
    Map map{.format = Format::blocks};
    Grid<std::uint8_t> masks(
        {static_cast<int>(rows.size()), static_cast<int>(span.end - span.first)});
    for (const Position cell : masks.positions()) {
        const std::string_view row = rows[cell.row];
        const std::size_t at = span.first + cell.column;
        if (at >= row.size() || row[at] == ' ') {
            continue;
        }
        const Place line = lines[cell.row].place;
        const Place place{line.line, line.column + static_cast<int>(at)};
        if (row[at] == '#') {
            masks[cell] = all_walls;
        } else if (auto mark = read_mark({first_character(row.substr(at)), place}, cell, map);
                   !mark) {
            return fail(mark.error());
        }
    }
    map.walls = Walls(masks);
    return map;
}

}  // namespace marelle::maze
