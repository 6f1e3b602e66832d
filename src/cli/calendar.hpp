#pragma once

#include "cli/commands.hpp"
#include "protocol/games.hpp"

namespace marelle::cli {

/// The menu's line for a game's puzzle of the day, with how today's stands.
Message daily_line(AnyGame game);

/// Shows a game's days and results, and plays those that are picked, until the menu is wanted.
Exit run_calendar(AnyGame game, Terminal& terminal);

}  // namespace marelle::cli
