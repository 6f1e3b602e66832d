#pragma once

#include "marelle/cheese.hpp"
#include "terminal/terminal.hpp"

namespace marelle::cheese {

/// Runs the four methods on a grid, and shows their scores and costs, what recursion recomputes,
/// how the costs grow, and the analysis. Rows and columns are numbered from `first`. Between two
/// sections it calls `go_on`, if there is one, and stops at false.
void show_comparison(const Puzzle& puzzle, Terminal& terminal, int first,
                     const std::function<bool()>& go_on = {});

}  // namespace marelle::cheese
