#pragma once

#include <gmock/gmock.h>

#include <queue>

#include "games/maze/files/file.hpp"
#include "games/maze/rules/sides.hpp"

namespace marelle::maze {

/// The only way from the start to the exit is `ssdzzdss`.
inline constexpr std::string_view serpent =
    "+---+---+---+\n"
    "| S |       |\n"
    "+   +   +   +\n"
    "|   |   |   |\n"
    "+   +   +   +\n"
    "|       | G |\n"
    "+---+---+---+\n";

inline Puzzle drawn(std::string_view drawing, Mode mode = Mode::stars) {
    Puzzle puzzle = read(drawing).value();
    puzzle.mode = mode;
    return puzzle;
}

inline Puzzle generated(const Params& params, std::uint64_t seed) {
    Random random(seed);
    return generate(params, random).value();
}

inline State after(const Puzzle& puzzle, std::string_view line) {
    State state = start(puzzle).value();
    const std::vector<Move> moves = parse_moves(Game{}, line).value();
    for (const Move move : moves) {
        EXPECT_TRUE(play(puzzle, state, move));
    }
    return state;
}

template <class T>
std::string error_of(const Result<T>& result) {
    return result ? "no error" : result.error().text();
}

/// Breadth-first search as in a textbook: each cell's distance, or -1.
inline Grid<int> plain_distances(const Walls& walls, Position from) {
    Grid<int> distances(walls.size(), -1);
    distances[from] = 0;
    for (std::queue<Position> queue({from}); !queue.empty(); queue.pop()) {
        for (const Direction side : directions) {
            const Position next = neighbour(queue.front(), side);
            if (!walls.has_wall(queue.front(), side) && distances[next] < 0) {
                distances[next] = distances[queue.front()] + 1;
                queue.push(next);
            }
        }
    }
    return distances;
}

inline int inner_walls(const Walls& walls) {
    int count = 0;
    for_each_inner_edge(walls.size(), [&](Position cell, Direction side) {
        count += walls.has_wall(cell, side) ? 1 : 0;
    });
    return count;
}

/// Walls thrown at random, so that some cells cannot be reached.
inline Walls scattered_walls(Size size, int percent, Random& random) {
    Walls walls(size);
    for_each_inner_edge(size, [&](Position cell, Direction side) {
        walls.set_wall(cell, side, random.chance(percent));
    });
    return walls;
}

}  // namespace marelle::maze
