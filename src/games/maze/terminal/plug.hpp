#pragma once

#include "games/maze/front/front.hpp"
#include "games/maze/services/services.hpp"
#include "terminal/play.hpp"

/// terminal/sitting.hpp has the contracts of these functions.
namespace marelle::maze {

std::vector<Command> commands_of(Game game);
std::vector<MenuEntry> menu_of(Game game);
Message aim_of(const Puzzle& puzzle);
screen::Bindings keys_of(Sitting<Game>& sitting);
screen::Scene scene_of(const Sitting<Game>& sitting, const screen::Look& look);
std::string drawn_call(Game game, const marking::Case& call, const marking::Fault& fault,
                       const Terminal& terminal);

static_assert(Playable<Game>);

}  // namespace marelle::maze
