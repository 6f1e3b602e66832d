#pragma once

#include "marelle/maze.hpp"

namespace marelle::maze {

/// The cell that comes after `rank` others, when those that can be reached are sorted by their
/// distance from `from`. There must be that many.
Position cell_by_distance(const Walls& walls, Position from, int rank);

}  // namespace marelle::maze
