#pragma once

#include "terminal/command.hpp"

namespace marelle::cheese {

/// Runs `marelle cheese lesson`: watch the table being filled, fill it, then compare the methods.
Result<Exit> run_lesson(Arguments& arguments, Terminal& terminal);

}  // namespace marelle::cheese
