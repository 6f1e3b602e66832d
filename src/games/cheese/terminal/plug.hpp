#pragma once

#include "games/cheese/front/front.hpp"
#include "games/cheese/services/services.hpp"
#include "terminal/play.hpp"

/// terminal/play.hpp and terminal/full_screen.hpp have the contracts of these functions.
namespace marelle::cheese {

std::vector<Command> commands_of(Game game);
std::vector<MenuEntry> menu_of(Game game);
Message aim_of(const Puzzle& puzzle);
void show_game(const Session<Game>& session, const Turn<Game>& turn, Terminal& terminal);
screen::Bindings keys_of(const Session<Game>& session);
screen::Scene scene_of(const Sitting<Game>& sitting, const screen::Look& look);
void obey_key(Sitting<Game>& sitting, const screen::Action& action, screen::Stage& stage);

/// The grid of a call that an exercise made, which fits the game's board, with what shows its
/// fault.
std::string drawn_call(Game game, const marking::Case& call, const marking::Fault& fault,
                       const Terminal& terminal);

static_assert(Playable<Game>);

}  // namespace marelle::cheese
