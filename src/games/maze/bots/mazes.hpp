#pragma once

#include <cstdint>
#include <vector>

#include "games/maze/front/front.hpp"

/// Pupils' programs that play the maze. docs/bots.md gives their rules.
namespace marelle::maze::bots {

/// The mazes that bots are to play. New ones are made when they are needed, and never kept.
struct Mazes {
    /// These, if there are any; else `count` new ones. The seed also steers the bots' `random`.
    std::vector<Puzzle> given;
    Wanted<Game> wanted;
    int count = 0;

    int size() const { return given.empty() ? count : static_cast<int>(given.size()); }
    Puzzle at(int index) const;
};

/// The options that describe new mazes.
OptionList maze_options();

/// The new mazes that those options ask for: by default twenty of 10×10.
Result<Mazes> new_mazes(Arguments& arguments);

/// The sum of their pars.
std::int64_t par_of(const Mazes& mazes);
int par_of(const Puzzle& puzzle);

}  // namespace marelle::maze::bots
