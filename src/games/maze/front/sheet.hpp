#pragma once

#include "marelle/maze.hpp"
#include "sheets/figure.hpp"

namespace marelle::maze {

/// A printed maze, in two steps so that a route can go between. The first of `ends` is the start,
/// and the others are exits.
void draw_walls(sheets::Svg& svg, const sheets::Panel& panel, const Walls& walls);
void draw_ends(sheets::Svg& svg, const sheets::Panel& panel, std::span<const Position> ends);

}  // namespace marelle::maze
