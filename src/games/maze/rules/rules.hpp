#pragma once

#include "games/maze/rules/game.hpp"

/// The parts of the rules that the generator, the readers and the explorers share with the game.
namespace marelle::maze {

/// Refuses a start or an exit that is outside a maze of that size.
Result<void> check_inside(Size size, std::optional<Position> start,
                          std::span<const Position> exits);

/// Like `start`, but at any size, and even if the exit cannot be reached.
Result<State> first_state(const Puzzle& puzzle);

/// Plays one step of an unfinished game, without adding it to `seen.steps`.
Step take_step(const Walls& walls, View& seen, Direction direction);

}  // namespace marelle::maze
