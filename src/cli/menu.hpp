#pragma once

#include "cli/command.hpp"

namespace marelle::cli {

/// The start menu, shown again after each game until the player leaves.
Exit run_menu(Terminal& terminal);

}  // namespace marelle::cli
