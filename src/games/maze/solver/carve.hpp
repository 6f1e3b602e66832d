#pragma once

#include "marelle/maze.hpp"

namespace marelle::maze {

/// A perfect maze: there is exactly one way between any two cells. Fails only if stopped.
Result<Walls> carve(Size size, Algorithm algorithm, Random& random, const Progress& progress);

}  // namespace marelle::maze
