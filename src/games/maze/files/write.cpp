#include <algorithm>

#include "base/text.hpp"
#include "games/maze/files/formats.hpp"
#include "games/maze/rules/sides.hpp"

namespace marelle::maze {
namespace {

std::string rows_as_lists(const Walls& walls, std::string_view indent) {
    const Size size = walls.size();
    std::string text = "[\n";
    for (int row = 0; row < size.rows; ++row) {
        text.append(indent).append("  [");
        for (int column = 0; column < size.columns; ++column) {
            text.append(column == 0 ? "\"" : ", \"").append(cell_text(walls, {row, column})) += '"';
        }
        text += row + 1 < size.rows ? "],\n" : "]\n";
    }
    return text.append(indent) += ']';
}

std::string pair_of(Position cell) {
    return "[" + std::to_string(cell.column) + ", " + std::to_string(cell.row) + "]";
}

/// True if a file of this format need not give the puzzle's ends.
bool has_usual_ends(const Puzzle& puzzle, Format format) {
    const Result<Puzzle> usual = with_usual_ends({.walls = puzzle.walls, .format = format});
    return usual && usual->start == puzzle.start && usual->exits == puzzle.exits;
}

std::string write_lists(const Puzzle& puzzle) {
    if (puzzle.mode == Mode::stars && has_usual_ends(puzzle, Format::lists)) {
        return rows_as_lists(puzzle.walls, "") + "\n";
    }
    std::string text = "{\n  \"walls\": " + rows_as_lists(puzzle.walls, "  ");
    text += ",\n  \"start\": " + pair_of(puzzle.start);
    if (puzzle.exits.size() == 1) {
        text += ",\n  \"exit\": " + pair_of(puzzle.exits.front());
    } else if (!puzzle.exits.empty()) {
        std::string_view before = ",\n  \"exits\": [";
        for (const Position exit : puzzle.exits) {
            text.append(before).append(pair_of(exit));
            before = ", ";
        }
        text += ']';
    }
    if (puzzle.mode != Mode::stars) {
        text.append(",\n  \"mode\": \"").append(name_of(puzzle.mode)) += '"';
    }
    return text += "\n}\n";
}

/// The characters of a drawing, and how many stand between two posts.
struct Style {
    char post = ' ';
    char across = ' ';
    char upright = ' ';
    char start = ' ';
    char exit = ' ';
    std::size_t cell_width = 0;
};

std::string write_drawing(const Puzzle& puzzle, const Style& style) {
    const Walls& walls = puzzle.walls;
    const Size size = walls.size();
    std::string text;
    const auto add_posts = [&](int row, Direction side) {
        for (int column = 0; column < size.columns; ++column) {
            text += style.post;
            text.append(style.cell_width, walls.has_wall({row, column}, side) ? style.across : ' ');
        }
        text += {style.post, '\n'};
    };
    add_posts(0, Direction::up);
    const std::size_t line_length = text.size();
    for (int row = 0; row < size.rows; ++row) {
        for (int column = 0; column < size.columns; ++column) {
            text += walls.has_wall({row, column}, Direction::left) ? style.upright : ' ';
            text.append(style.cell_width, ' ');
        }
        text += {style.upright, '\n'};
        add_posts(row, Direction::down);
    }
    const auto mark = [&](Position cell, char letter) {
        const std::size_t middle = cell.column * (style.cell_width + 1) + style.cell_width / 2 + 1;
        text.at((2 * cell.row + 1) * line_length + middle) = letter;
    };
    for (const Position exit : puzzle.exits) {
        mark(exit, style.exit);
    }
    mark(puzzle.start, style.start);
    return text;
}

/// The maze with a character for each cell, as `blocks` files are read. Nothing unless its walls
/// are just those of its solid cells, and it reads back.
std::optional<std::string> write_cell_for_cell(const Puzzle& puzzle) {
    const Size size = size_of(puzzle);
    Grid<char> signs(size);
    for (const Position cell : signs.positions()) {
        signs[cell] = puzzle.walls.masks()[size.index_of(cell)] == all_walls ? '#' : ' ';
    }
    for (const Position exit : puzzle.exits) {
        signs[exit] = 'B';
    }
    signs[puzzle.start] = 'A';
    bool faithful = true;
    for_each_inner_edge(size, [&](Position cell, Direction side) {
        const bool by_solid = signs[cell] == '#' || signs[neighbour(cell, side)] == '#';
        faithful = faithful && puzzle.walls.has_wall(cell, side) == by_solid;
    });
    std::string text;
    for (int row = 0; faithful && row < size.rows; ++row) {
        const std::string_view line(signs.row(row).data(), signs.row(row).size());
        // Floor at either end of a line could pass for a margin.
        faithful = line.front() != ' ' && line.back() != ' ';
        text.append(line).push_back('\n');
    }
    if (!faithful || !contains(text, '#')) {
        return std::nullopt;
    }
    // A drawing can look like another layout: `# A B` is three cells with spaces between them.
    const Result<Puzzle> again = read(text);
    return again && again->walls == puzzle.walls ? std::optional(text) : std::nullopt;
}

std::string write_blocks(const Puzzle& puzzle) {
    std::optional<std::string> text = write_cell_for_cell(puzzle);
    return text ? std::move(*text) : write_drawing(puzzle, {'#', '#', '#', 'A', 'B', 1});
}

std::string write_num(const Walls& walls) {
    const Size size = walls.size();
    std::string text;
    for (int x = 0; x < size.columns; ++x) {
        for (int y = 0; y < size.rows; ++y) {
            text.append(std::to_string(x)).append(" ").append(std::to_string(y));
            for (const Direction side : compass) {
                text += walls.has_wall({size.rows - 1 - y, x}, side) ? " 1" : " 0";
            }
            text += '\n';
        }
    }
    return text;
}

}  // namespace

std::string cell_text(const Walls& walls, Position cell) {
    std::string text;
    for (const Direction side : directions) {
        text += walls.has_wall(cell, side) ? '1' : '0';
    }
    return text;
}

std::string_view name_of(Format format) {
    constexpr std::array<std::string_view, 5> names{"lists", "posts", "num", "blocks", "maz"};
    return names.at(static_cast<std::size_t>(format));
}

std::optional<Message> lost_in(const Puzzle& puzzle, Format format) {
    if (format != Format::blocks && size_of(puzzle).longer_side() > limits::tool_side) {
        return Message("maze.file.too_large").with("largest", limits::tool_side);
    }
    if (format != Format::num || puzzle.exits.empty() || has_usual_ends(puzzle, format)) {
        return std::nullopt;
    }
    return Message("maze.file.ends_lost")
        .with("start", position_text(puzzle.start))
        .with("exit", position_text(puzzle.exits.front()));
}

std::string write(const Puzzle& puzzle, Format format) {
    assert(format != Format::maz);
    switch (format) {
        case Format::posts:
            return write_drawing(puzzle, {'+', '-', '|', 'S', 'G', 3});
        case Format::blocks:
            return write_blocks(puzzle);
        case Format::num:
            return write_num(puzzle.walls);
        default:
            return write_lists(puzzle);
    }
}

}  // namespace marelle::maze
