#pragma once

#include <span>
#include <string>

#include "games/maze/rules/game.hpp"
#include "terminal/terminal.hpp"

/// The game as lines of text. Whatever colour shows, signs show too when there is no colour.
namespace marelle::maze {

/// The maze as the player sees it; with `chalk`, with the walls met and the passages taken.
std::string maze_board(const View& view, bool chalk, const Terminal& terminal);

/// The maze with all its walls, the `steps` walked with their hits, and a `route` from the start.
/// A start outside the maze is not drawn.
std::string revealed_maze(const Puzzle& puzzle, std::span<const Step> steps,
                          std::span<const Direction> route, const Terminal& terminal);

}  // namespace marelle::maze
