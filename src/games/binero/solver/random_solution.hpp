#pragma once

#include "marelle/binero.hpp"

namespace marelle::binero {

/// A random winning grid from which a puzzle of `params` is likely to be made; nothing if a short
/// search finds none.
std::optional<Board> random_solution(const Params& params, Random& random);

}  // namespace marelle::binero
