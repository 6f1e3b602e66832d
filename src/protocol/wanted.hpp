#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "games/maze/hints/explore.hpp"
#include "protocol/games.hpp"

namespace marelle::protocol {

inline constexpr std::array generated_levels{Level::easy, Level::medium, Level::hard,
                                             Level::expert};
inline constexpr std::array maze_modes{maze::Mode::stars, maze::Mode::exit};
inline constexpr std::array maze_algorithms{maze::Algorithm::backtracker, maze::Algorithm::wilson,
                                            maze::Algorithm::kruskal};
inline constexpr std::array maze_explorers{maze::Explorer::flood, maze::Explorer::depth,
                                           maze::Explorer::wall};
inline constexpr std::array maze_formats{maze::Format::lists, maze::Format::posts,
                                         maze::Format::num, maze::Format::blocks};

/// Puzzles to generate, or to take from the library.
struct Wanted {
    AnyParams params;
    std::uint64_t seed = 0;
    /// The library number of the first one.
    std::optional<std::int64_t> number;
    /// The variant that cheese grids are then played under.
    cheese::Rules cheese_rules;
};

/// The default parameters of a game, but for the size and level if they are given.
AnyParams params_for(GameId game, std::optional<Size> size = {}, std::optional<Level> level = {});

/// A seed written in decimal digits.
std::optional<std::uint64_t> to_seed(std::string_view digits);

/// Says at once whether such puzzles exist. Those `to_play` have a smaller limit on their size.
Result<void> check_wanted(const Wanted& wanted, bool to_play);

/// Puzzle `index` of a batch, from 0. It does not depend on the others.
Result<AnyPuzzle> make_puzzle(const Wanted& wanted, std::int64_t index,
                              const Progress& progress = {});

}  // namespace marelle::protocol
