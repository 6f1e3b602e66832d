#pragma once

#include "games/cheese/solver/compare.hpp"
#include "terminal/terminal.hpp"

namespace marelle::cheese {

/// The four methods on one grid: their scores and costs, what recursion recomputes, how the costs
/// grow, and the analysis.
class Comparison {
public:
    /// Runs them. Rows and columns are numbered from `first`.
    Comparison(const Puzzle& puzzle, int first);

    /// The lines of each section.
    std::vector<std::vector<screen::Line>> sections(const screen::Look& look) const;

    /// If it `pauses`, it asks before each section but the first.
    void print(Terminal& terminal, bool pauses) const;

private:
    Size size_;
    int first_;
    std::vector<MethodRun> runs_;
    std::vector<Message> analysis_;
};

}  // namespace marelle::cheese
