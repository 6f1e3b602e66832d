#pragma once

#include "cli/terminal.hpp"
#include "marelle/cheese.hpp"

namespace marelle::cli {

/// Runs the four methods on a grid, and shows their scores and costs, what recursion recomputes,
/// how the costs grow, and the analysis. Rows and columns are numbered from `first`.
void show_comparison(const cheese::Puzzle& puzzle, Terminal& terminal, int first = 1);

}  // namespace marelle::cli
