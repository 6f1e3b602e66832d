#pragma once

#include <string>
#include <vector>

#include "marelle/binero.hpp"

namespace marelle::bench {

struct PuzzleSet {
    std::string name;
    /// How many times faster than CaDiCaL the whole set should be solved.
    double target = 0;
    std::vector<binero::Puzzle> puzzles;
};

/// Three seeded sets: puzzles such as magazines print, puzzles from which no clue can go, and empty
/// or nearly empty grids. Then the same three with signs.
std::vector<PuzzleSet> own_sets();

/// The puzzles of a file. They have the target of printed puzzles if none needs a trial.
Result<PuzzleSet> read_set(const std::string& path);

}  // namespace marelle::bench
