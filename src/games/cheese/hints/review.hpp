#pragma once

#include <vector>

#include "games/cheese/rules/game.hpp"
#include "games/cheese/solver/count.hpp"

namespace marelle::cheese {

/// A step after which the best score still within reach was worse than before.
struct Mistake {
    /// From 1.
    int step = 0;
    Position from;
    Position to;
    Score cost = 0;
    Message text;
};

struct PathCounts {
    Count all;
    /// Those with the best score.
    Count best;
};

/// Counts the paths from the start to the end. Θ(L×C).
PathCounts count_paths(const Hunt& solved);

/// The end screen.
struct Review {
    Score best = 0;
    /// Any path with the best score is a perfect game.
    bool perfect = false;
    /// The table's path, or the player's own if it is as good.
    std::vector<Position> best_path;
    /// Their costs add up to the gap between the score and the best.
    std::vector<Mistake> mistakes;
    PathCounts paths;
    /// The result in words, a sentence each.
    std::vector<Message> text;
};

/// Judges a finished game.
Review review(const Puzzle& puzzle, const State& state);

}  // namespace marelle::cheese
