#pragma once

#include "games/cheese/solver/compare.hpp"
#include "terminal/terminal.hpp"

namespace marelle::cheese {

/// In the order of `methods`.
std::vector<MethodRun> try_every_method(const Puzzle& puzzle);

/// The heading of the table of scores and costs, its rows, and how one method works.
std::string trials_heading(Language language);
std::string trials_table(const std::vector<MethodRun>& runs, Language language);
Message note_on(const MethodRun& run);

/// How often plain recursion computes each cell, with rows and columns numbered from `first`.
std::string recomputation_map(Size size, int first);

/// Operations against the side, with `decade_lines` lines for each power of ten.
std::string growth_plot(int decade_lines);

/// Runs the four methods on a grid, and shows their scores and costs, what recursion recomputes,
/// how the costs grow, and the analysis. Rows and columns are numbered from `first`. Between two
/// sections it calls `go_on`, if there is one, and stops at false.
void show_comparison(const Puzzle& puzzle, Terminal& terminal, int first,
                     const std::function<bool()>& go_on = {});

}  // namespace marelle::cheese
