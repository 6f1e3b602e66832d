#pragma once

#include <chrono>

#include "cli/command.hpp"
#include "protocol/games.hpp"

namespace marelle::cli {

/// Keeps the clock of a game and, if a person is playing, keeps the game for the menu.
class Keeper {
public:
    /// Both must outlive it.
    Keeper(protocol::AnySession& session, Terminal& terminal);

    /// Brings the game's time up to now. Call it before each turn.
    void tick();

    /// Call it after each turn, and on leaving. True if the menu will offer the game.
    bool keep();

private:
    protocol::AnySession& session_;
    Terminal& terminal_;
    std::chrono::steady_clock::time_point origin_;
    bool failed_ = false;
};

/// Plays lines from standard input until the game, or the input, ends.
Exit play_session(protocol::AnySession session, Terminal& terminal);

/// Tells a player who gave `--exit` and no `--mode` that a maze in this `mode` has no exit.
void warn_of_unused_exit(maze::Mode mode, const Arguments& arguments, Terminal& terminal);

/// Runs `marelle GAME play`.
Result<Exit> play_game(protocol::GameId game, Arguments& arguments, Terminal& terminal);

}  // namespace marelle::cli
