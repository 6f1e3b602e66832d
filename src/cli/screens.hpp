#pragma once

#include "api/turn.hpp"
#include "cli/terminal.hpp"

/// What a person sees of a game at the terminal.
namespace marelle::cli {

/// The title, the aim of the game and how to move.
void show_introduction(const api::AnySession& session, Terminal& terminal);

/// The board and its counters, then what came of the turn; once the game is over, the result.
void show_turn(const api::AnySession& session, const api::Turn& turn, Terminal& terminal);

/// The rules of the game, and every word that it takes.
Message help_for(api::GameId game);

/// A duration as `m:ss`, or `h:mm:ss`.
std::string clock_text(std::int64_t milliseconds);

}  // namespace marelle::cli
