#pragma once

#include "base/limits.hpp"

namespace marelle::limits {

/// A line of the solver fits in one machine word.
inline constexpr int binero_side = 64;

}  // namespace marelle::limits
