#pragma once

#include <string>
#include <vector>

#include "protocol/games.hpp"

/// The unfinished games that were played at a terminal, which the menu offers to resume. They are
/// saves in `$XDG_STATE_HOME/marelle`, one for each puzzle.
namespace marelle::cli {

/// Keeps an unfinished game, and forgets a finished one.
Result<void> keep_game(const protocol::AnySession& session);

/// The latest kept games, newest first. A file that cannot be read is left alone.
std::vector<protocol::AnySession> kept_games(std::size_t most);

}  // namespace marelle::cli
