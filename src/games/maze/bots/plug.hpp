#pragma once

#include "front/request.hpp"
#include "marelle/maze.hpp"
#include "marking/services.hpp"

namespace marelle::maze::bots {

/// The trial `maze.bots`, whose settings docs/exercises.md lists.
marking::TrialKind trial();

/// The mazes on which it tries a bot.
Result<std::vector<Puzzle>> trial_mazes(std::string_view settings);

/// What the workshop asks about bots. web/games/maze/workshop/bots/protocol.ts describes them.
Operations operations();

}  // namespace marelle::maze::bots
