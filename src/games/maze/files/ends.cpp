// The start and the exit of a maze whose file does not give them.

#include <algorithm>
#include <cstdlib>

#include "games/maze/files/formats.hpp"
#include "games/maze/rules/rules.hpp"
#include "games/maze/rules/sides.hpp"

namespace marelle::maze {
namespace {

Result<void> apply_choices(Map& map, const Choices& choices) {
    map.start = choices.start ? choices.start : map.start;
    map.exits = choices.exit ? std::vector{*choices.exit} : map.exits;
    map.mode = choices.mode ? choices.mode : map.mode;
    if (choices.start || choices.exit) {
        // It is no longer the puzzle that has this number in the library.
        map.label.number = 0;
    }
    return check_inside(map.walls.size(), map.start, map.exits);
}

Puzzle puzzle_of(Map map) {
    return {std::move(map.walls), *map.start, std::move(map.exits), map.mode.value_or(Mode::stars),
            map.label};
}

/// The one, two or four cells in the middle. In a tiny maze, the start is left out of them.
std::vector<Position> centre_cells(Size size, Position start) {
    std::vector<Position> cells;
    for (int row = (size.rows - 1) / 2; row <= size.rows / 2; ++row) {
        for (int column = (size.columns - 1) / 2; column <= size.columns / 2; ++column) {
            cells.push_back({row, column});
        }
    }
    if (cells.size() > 1) {
        std::erase(cells, start);
    }
    return cells;
}

/// The cells linked to `seeds`, the seeds first, leaving out and adding to those `taken`.
std::vector<Position> spread(const Walls& walls, std::vector<Position> seeds,
                             Grid<std::uint8_t>& taken) {
    std::vector<Position> cells = std::move(seeds);
    for (const Position seed : cells) {
        taken[seed] = 1;
    }
    for (std::size_t head = 0; head < cells.size(); ++head) {
        for (const Direction side : directions) {
            const Position next = neighbour(cells[head], side);
            if (!walls.has_wall(cells[head], side) && taken[next] == 0) {
                taken[next] = 1;
                cells.push_back(next);
            }
        }
    }
    return cells;
}

std::vector<Position> largest_region(const Walls& walls) {
    Grid<std::uint8_t> taken(walls.size());
    std::vector<Position> largest;
    for (const Position cell : taken.positions()) {
        if (taken[cell] == 0) {
            std::vector<Position> region = spread(walls, {cell}, taken);
            if (region.size() > largest.size()) {
                largest = std::move(region);
            }
        }
    }
    return largest;
}

/// One of `cells`, whose order must not count: it comes from the walls, and would give them away.
Position draw_among(std::vector<Position> cells, Random& random) {
    const auto chosen = cells.begin() + random.below(static_cast<int>(cells.size()));
    std::nth_element(cells.begin(), chosen, cells.end());
    return *chosen;
}

/// A cell linked to one of `ends`, and in the far half as the crow flies: the walking distance
/// would tell of the walls.
std::optional<Position> draw_far_from(const Walls& walls, const std::vector<Position>& ends,
                                      Random& random) {
    Grid<std::uint8_t> taken(walls.size());
    std::vector<Position> cells = spread(walls, ends, taken);
    cells.erase(cells.begin(), cells.begin() + std::ssize(ends));
    if (cells.empty()) {
        return std::nullopt;
    }
    const auto distance = [from = ends.front()](Position cell) {
        return std::abs(cell.row - from.row) + std::abs(cell.column - from.column);
    };
    int farthest = 0;
    for (const Position cell : cells) {
        farthest = std::max(farthest, distance(cell));
    }
    std::erase_if(cells, [&](Position cell) { return 2 * distance(cell) <= farthest; });
    return draw_among(std::move(cells), random);
}

}  // namespace

Map map_of(Puzzle puzzle) {
    return {std::move(puzzle.walls), puzzle.start, std::move(puzzle.exits), puzzle.mode,
            Format::lists,           puzzle.label};
}

Result<Puzzle> with_usual_ends(Map map, const Choices& choices) {
    if (const Result<void> applied = apply_choices(map, choices); !applied) {
        return fail(applied.error());
    }
    const Size size = map.walls.size();
    const Position last{size.rows - 1, size.columns - 1};
    const auto [start, exit] = map.format == Format::blocks
                                   ? outermost_floor(map.walls.masks(), size)
                                   : std::pair(Position{0, 0}, last);
    const bool is_for_mice = map.format != Format::blocks && map.format != Format::lists;
    map.start = map.start.value_or(is_for_mice ? Position{last.row, 0} : start);
    if (map.exits.empty()) {
        map.exits = is_for_mice ? centre_cells(size, *map.start) : std::vector{exit};
    }
    return puzzle_of(std::move(map));
}

Result<Puzzle> with_drawn_ends(Map map, const Choices& choices, Random& random) {
    if (const Result<void> applied = apply_choices(map, choices); !applied) {
        return fail(applied.error());
    }
    if (!map.start && map.mode == Mode::exit && !map.exits.empty()) {
        map.start = draw_far_from(map.walls, map.exits, random);
    }
    if (!map.start) {
        map.start = draw_among(largest_region(map.walls), random);
    }
    if (map.exits.empty()) {
        if (const std::optional<Position> exit = draw_far_from(map.walls, {*map.start}, random)) {
            map.exits = {*exit};
        } else if (map.mode == Mode::exit) {
            return fail(Message("maze.walled_in").with("cell", position_text(*map.start)));
        }
    }
    return puzzle_of(std::move(map));
}

}  // namespace marelle::maze
