#pragma once

#include "binero/bit_board.hpp"

/// The reasoning of each level, applied in bulk and without explanations. Each technique only ever
/// gains from more digits, so the order in which they are applied does not change where they end.
namespace marelle::binero {

/// Writes all that follows by the reasoning of `level`, from `easy` to `hard`, looking at the lines
/// that changed since the last call. False at a contradiction.
bool propagate(BitBoard& board, Level level);

/// True if writing `digit` in the empty `cell` of a propagated board leads to a contradiction by
/// the reasoning of `hard`.
bool is_refuted(const BitBoard& board, Position cell, Digit digit);

/// Writes all that follows by the reasoning of `expert` on a propagated board, of which `solution`
/// is a solution. It ends early once `goal` is filled. False if stopped.
bool propagate_trials(BitBoard& board, const Board& solution, const Progress& progress,
                      std::optional<Position> goal = std::nullopt);

/// The weakest of `easy`, `medium` and `hard` that finishes the puzzle, if one does.
std::optional<Level> level_without_trials(const Puzzle& puzzle);

}  // namespace marelle::binero
