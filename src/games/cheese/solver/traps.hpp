#pragma once

#include "marelle/cheese.hpp"

namespace marelle::cheese {

/// True if every greedy player who looks from 1 to `sight` steps ahead ends below the best score,
/// however ties are broken. `sight` goes up to 3. Θ(L×C).
bool is_trap(const Grid<std::int32_t>& cheese, int sight);

/// Searches for a trap in a bounded number of tries, each Θ(L×C).
Result<Puzzle> find_trap(const Params& params, Random& random, const Progress& progress);

}  // namespace marelle::cheese
