#pragma once

#include "cli/commands.hpp"
#include "protocol/games.hpp"

namespace marelle::cli {

/// The latest kept games, newest first. A file that cannot be read is left alone.
std::vector<protocol::AnySession> kept_games(std::size_t most);

/// What a menu says of a kept game.
Message resume_line(const protocol::AnySession& session);

/// Plays on, whichever the game.
Exit resume(protocol::AnySession session, Terminal& terminal);

}  // namespace marelle::cli
