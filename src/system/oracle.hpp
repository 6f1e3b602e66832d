#pragma once

#include <string_view>

#include "system/child.hpp"

namespace marelle::marking {

/// Runs `child`, while this process holds `machines`, which may be none, and answers its questions.
/// It writes each on descriptor 4 with a `?` after it, and reads a line with a number on 5.
Result<ChildRun> run_with_machines(Child child, std::string_view machines);

}  // namespace marelle::marking
