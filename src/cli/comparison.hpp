#pragma once

#include "cli/terminal.hpp"
#include "marelle/cheese.hpp"

namespace marelle::cli {

/// Runs the four methods on a grid, and shows their scores and costs, what recursion recomputes,
/// how the costs grow, and the analysis. Rows and columns are numbered from `first`. Between two
/// sections it calls `go_on`, if there is one, and stops at false.
void show_comparison(const cheese::Puzzle& puzzle, Terminal& terminal, int first,
                     const std::function<bool()>& go_on = {});

}  // namespace marelle::cli
