#pragma once

#include "terminal/command.hpp"

namespace marelle::maze::bots {

/// `maze arena`.
Command command();

}  // namespace marelle::maze::bots
