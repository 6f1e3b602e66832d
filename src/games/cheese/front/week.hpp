#pragma once

#include "front/options.hpp"

namespace marelle::cheese {

/// A change here gives everybody other puzzles: tests/cli/test_daily.py says how to record them.
inline constexpr Week week{
    "size=6 level=easy",    // Monday
    "size=7 level=easy",    // Tuesday
    "size=7 level=medium",  // Wednesday
    "size=8 level=medium",  // Thursday
    "size=9 level=hard",    // Friday
    "size=10 level=hard",   // Saturday
    "size=12 level=hard",   // Sunday
};

}  // namespace marelle::cheese
