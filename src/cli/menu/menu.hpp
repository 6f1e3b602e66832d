#pragma once

#include "cli/commands.hpp"

/// The start menu, shown again after each game until the player leaves.
namespace marelle::cli {

Exit run_line_menu(Terminal& terminal);

/// `terminal` must be able to give its stage.
Exit run_screen_menu(Terminal& terminal);

}  // namespace marelle::cli
