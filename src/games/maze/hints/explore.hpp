#pragma once

#include <string_view>
#include <vector>

#include "games/maze/hints/memory.hpp"

namespace marelle::maze {

/// Programs that play from the view alone.
enum class Explorer { flood, depth, wall };

/// The explorer's fixed English name.
std::string_view name_of(Explorer explorer);

/// The most steps of one exploration. It is enough for any maze that can be played, although in
/// exit mode each hit means walking the whole way again.
inline constexpr int most_explorer_steps = 10'000'000;

struct Exploration {
    std::vector<Step> steps;
    int hits = 0;
    /// False if the explorer gave up.
    bool finished = false;
    /// How it ended, in words.
    Message text;
};

/// Lets `explorer` play until it wins or gives up. Fails if the puzzle is past the limits, or if
/// stopped. `order` breaks the ties of `flood`.
Result<Exploration> explore(const Puzzle& puzzle, Explorer explorer, const Progress& progress = {},
                            const Order& order = usual_order);

/// The run of `flood` whose hits are the puzzle's par.
Result<Exploration> explore_as_par(const Puzzle& puzzle, const Progress& progress = {});

/// The end screen's figures.
struct Review {
    /// The median hits, over fixed tie-breaks, of an explorer that remembers everything, knows the
    /// border and sees only the view. It is a yardstick, not an optimum.
    int par = 0;
    /// The player's hits on a wall already met, and those on the border: memory would have saved
    /// both.
    int repeated_hits = 0;
    int border_hits = 0;
    /// A shortest route to the exit; empty in stars mode.
    std::vector<Direction> shortest;
    /// The result in words, a sentence each.
    std::vector<Message> text;
};

/// Judges a finished game.
Review review(const Puzzle& puzzle, const State& state);

}  // namespace marelle::maze
