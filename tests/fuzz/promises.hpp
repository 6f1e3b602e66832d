#pragma once

#include <string_view>

#include "protocol/games.hpp"

/// What must hold of whatever the engine accepts or refuses. Each function aborts if it does not.
namespace marelle::fuzz {

void require(bool holds, std::string_view promise);

/// Stops long work after a few steps, the same on any machine.
Progress few_steps();

/// An error has a sentence in both languages, which is safe on a terminal.
void check_error(const Error& error);

/// A game draws, and its save opens as the same game.
void check_session(const protocol::AnySession& session);

/// A puzzle comes back from its share code and from its files, and can be played and printed, or
/// says why not.
void check_puzzle(const protocol::AnyPuzzle& puzzle);

/// The puzzles' worksheet is drawn, or says why not.
void check_worksheet(std::string_view name, const protocol::AnyPuzzle& puzzle);

}  // namespace marelle::fuzz
