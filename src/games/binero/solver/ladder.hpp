#pragma once

#include <limits>

#include "games/binero/solver/bit_board.hpp"

/// The reasoning of each level, applied in bulk and without explanations. Each technique only ever
/// gains from more digits, so the order in which they are applied does not change where they end.
namespace marelle::binero {

/// A limit on sweeps that is never reached. A sweep looks at the changed rows, then the columns.
inline constexpr int every_sweep = std::numeric_limits<int>::max();

/// Writes all that follows by the reasoning of `level`, from `easy` to `hard`, looking at the lines
/// that changed since the last call. False if it meets a contradiction within `sweeps`.
bool propagate(BitBoard& board, Level level, int sweeps = every_sweep);

/// True if writing `digit` in the empty `cell` of a propagated board leads to a contradiction by
/// the reasoning of `hard`, within `sweeps`.
bool is_refuted(const BitBoard& board, Position cell, Digit digit, int sweeps = every_sweep);

/// Writes all that follows by trials of at most `sweeps` on a propagated board, of which `solution`
/// is a solution. It ends early once `goal` is filled. False if stopped.
bool propagate_trials(BitBoard& board, const Board& solution, const Progress& progress,
                      int sweeps = every_sweep, std::optional<Position> goal = std::nullopt);

/// The weakest of `easy`, `medium` and `hard` that finishes the puzzle, if one does.
std::optional<Level> level_without_trials(const Puzzle& puzzle);

}  // namespace marelle::binero
