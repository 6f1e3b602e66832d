#pragma once

#include <span>
#include <variant>
#include <vector>

#include "marelle/binero.hpp"

/// A puzzle as a list of what it tells, for the work that looks for a shorter list.
namespace marelle::binero {

/// The cell of a clue, or a sign.
using Given = std::variant<Position, Sign>;

/// The clues in reading order, then the signs.
std::vector<Given> givens_of(const Puzzle& puzzle);

/// `puzzle` with no clue or sign but `givens`.
Puzzle keeping_only(const Puzzle& puzzle, std::span<const Given> givens);

}  // namespace marelle::binero
