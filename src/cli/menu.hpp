#pragma once

#include "cli/commands.hpp"

namespace marelle::cli {

/// What the start menu offers, in order.
const std::vector<MenuEntry>& menu_entries();

/// The start menu, shown again after each game until the player leaves.
Exit run_menu(Terminal& terminal);

}  // namespace marelle::cli
