#pragma once

#include "games/maze/rules/game.hpp"
#include "screen/stage.hpp"

namespace marelle::maze {

/// Replays, on the revealed maze, the run that sets par, then at will the other explorers and the
/// player's `own` steps.
void show_replays(const Puzzle& puzzle, const std::vector<Step>& own, screen::Stage& stage);

}  // namespace marelle::maze
