#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "base/limits.hpp"
#include "games/maze/rules/game.hpp"

/// Small tools on directions and on a cell's byte of walls.
namespace marelle::maze {

inline constexpr std::uint8_t all_walls = 0b1111;

/// The longest side of any maze: that of the largest one written as `blocks`, where walls are
/// cells.
inline constexpr int largest_side = 2 * limits::tool_side + 1;

/// The place of `side` in `Sides` and in a cell's four characters.
constexpr std::size_t rank_of(Direction side) {
    return static_cast<std::size_t>(side);
}

/// The bit of `side` in a cell's byte of walls.
constexpr std::uint8_t bit_of(Direction side) {
    return static_cast<std::uint8_t>(1U << rank_of(side));
}

constexpr Direction opposite(Direction direction) {
    return static_cast<Direction>(rank_of(direction) ^ 1U);
}

/// What each direction adds to a cell's rank, in rows of `stride` cells.
constexpr std::array<int, 4> offsets_for(int stride) {
    return {-1, 1, -stride, stride};
}

/// True if `side` of `cell` is on the border.
constexpr bool is_border(Size size, Position cell, Direction side) {
    return !size.contains(neighbour(cell, side));
}

/// Calls `visit(cell, side)` once for each edge between two cells, in reading order.
template <class Visit>
void for_each_inner_edge(Size size, const Visit& visit) {
    for (const Position cell : Positions(size)) {
        if (cell.column + 1 < size.columns) {
            visit(cell, Direction::right);
        }
        if (cell.row + 1 < size.rows) {
            visit(cell, Direction::down);
        }
    }
}

/// What the player has learnt of `side` of `cell`.
inline Side known_side(const View& view, Position cell, Direction side) {
    return view.known[cell][rank_of(side)];
}

}  // namespace marelle::maze
