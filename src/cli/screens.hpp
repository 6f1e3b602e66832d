#pragma once

#include "cli/terminal.hpp"
#include "protocol/turn.hpp"

/// What a person sees of a game at the terminal.
namespace marelle::cli {

/// The title, the aim of the game and how to move.
void show_introduction(const protocol::AnySession& session, Terminal& terminal);

/// The board and its counters, then what came of the turn; once the game is over, the result.
void show_turn(const protocol::AnySession& session, const protocol::Turn& turn, Terminal& terminal);

/// The rules of the game, and every word that it takes.
Message help_for(protocol::GameId game);

/// A duration as `m:ss`, or `h:mm:ss`.
std::string clock_text(std::int64_t milliseconds);

}  // namespace marelle::cli
