#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <vector>

#include "games/cheese/rules/game.hpp"

/// Trying every path: the slow truth that the table is tested against.
namespace marelle::cheese::testing {

using Path = std::vector<Position>;

/// Every way of finishing `path`.
inline std::vector<Path> every_path(Size size, const Path& path = {{0, 0}}) {
    std::vector<Path> paths;
    for (const Move move : {Move::right, Move::down}) {
        Path longer = path;
        longer.push_back(after(path.back(), move));
        if (size.contains(longer.back())) {
            const std::vector<Path> endings = every_path(size, longer);
            paths.insert(paths.end(), endings.begin(), endings.end());
        }
    }
    return paths.empty() ? std::vector<Path>{path} : paths;
}

inline Score sum_along(const Puzzle& puzzle, const Path& path) {
    Score sum = puzzle.rules.count_start ? 0 : -puzzle.values[{0, 0}];
    for (const Position cell : path) {
        sum += puzzle.values[cell];
    }
    return sum;
}

inline Score best_among(const Puzzle& puzzle, const std::vector<Path>& paths) {
    Score best = sum_along(puzzle, paths.front());
    for (const Path& path : paths) {
        const Score sum = sum_along(puzzle, path);
        best = puzzle.rules.minimise ? std::min(best, sum) : std::max(best, sum);
    }
    return best;
}

/// A small grid of cheese or of weights, under any rules.
inline Puzzle random_puzzle(Random& random) {
    const int rows = random.between(1, 5);
    Puzzle puzzle{Grid<std::int32_t>(Size{rows, random.between(1, 5)})};
    const bool weighted = random.chance(50);
    for (std::int32_t& value : puzzle.values.cells()) {
        value = weighted ? random.between(-9, 9) : random.below(2);
    }
    puzzle.rules = {random.chance(50), random.chance(30)};
    return puzzle;
}

}  // namespace marelle::cheese::testing
