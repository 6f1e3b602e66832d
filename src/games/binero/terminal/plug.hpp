#pragma once

#include "games/binero/front/front.hpp"
#include "terminal/play.hpp"

/// terminal/play.hpp has the contracts of these functions.
namespace marelle::binero {

std::vector<Command> commands_of(Game game);
std::vector<MenuEntry> menu_of(Game game);
Message aim_of(const Puzzle& puzzle);
void show_game(const Session<Game>& session, const Turn<Game>& turn, Terminal& terminal);

static_assert(Playable<Game>);

}  // namespace marelle::binero
