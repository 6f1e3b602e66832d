#pragma once

#include "front/options.hpp"

namespace marelle::maze {

/// A change here gives everybody other puzzles: tests/cli/test_daily.py says how to record them.
inline constexpr Week week{
    "size=4 level=easy mode=stars",    // Monday
    "size=5 level=easy mode=stars",    // Tuesday
    "size=5 level=medium mode=stars",  // Wednesday
    "size=6 level=medium mode=stars",  // Thursday
    "size=7 level=hard mode=exit",     // Friday
    "size=8 level=hard mode=exit",     // Saturday
    "size=9 level=hard mode=exit",     // Sunday
};

}  // namespace marelle::maze
