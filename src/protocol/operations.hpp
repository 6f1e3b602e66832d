#pragma once

#include "protocol/games.hpp"

/// The operations that serve every game. The pages' protocol types describe them.
namespace marelle::protocol {

/// The game that a request names.
AnyGame game_of(Request& request);

/// The options of a request for new puzzles. A page names one of the game's families as its `mode`.
Arguments& making_arguments(Request& request, const Profile& profile);

Result<Json> list_catalogue(Request& request);
Result<Json> new_game(Request& request);
Result<Json> open_game(Request& request);
Result<Json> act(Request& request);
Result<Json> daily_standing(Request& request);
Result<Json> daily_open(Request& request);
Result<Json> daily_finish(Request& request);
Result<Json> print_sheets(Request& request);
Result<Json> list_names(Request& request);

}  // namespace marelle::protocol
