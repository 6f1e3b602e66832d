#pragma once

#include "front/options.hpp"

namespace marelle::binero {

/// School days are small enough for a warm-up of five minutes.
/// A change here gives everybody other puzzles: tests/cli/test_daily.py says how to record them.
inline constexpr Week week{
    "size=6 level=easy",           // Monday
    "size=8 level=easy signs",     // Tuesday
    "size=6 level=medium",         // Wednesday
    "size=8 level=medium signs",   // Thursday
    "size=8 level=hard",           // Friday
    "size=10 level=hard",          // Saturday
    "size=10 level=expert signs",  // Sunday
};

}  // namespace marelle::binero
