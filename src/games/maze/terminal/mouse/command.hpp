#pragma once

#include "terminal/command.hpp"

namespace marelle::maze::mouse {

/// `maze mouse`.
Command command();

}  // namespace marelle::maze::mouse
