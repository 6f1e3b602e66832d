#pragma once

#include <span>

#include "games/cheese/rules/game.hpp"
#include "screen/tiles.hpp"

namespace marelle::cheese {

/// Each cell is what it holds, then the arrow by which `path` leaves it.
screen::Tiles path_tiles(const Puzzle& puzzle, std::span<const Position> path, Ink ink);

/// Puts those arrows in cells of two spans: in place of a dot, or else after what the cell holds.
void add_arrows(screen::Tiles& tiles, std::span<const Position> path, Ink ink);

}  // namespace marelle::cheese
