#pragma once

#include <span>
#include <string>

#include "games/cheese/rules/game.hpp"
#include "terminal/terminal.hpp"

/// The game as lines of text. Whatever colour shows, signs show too when there is no colour.
namespace marelle::cheese {

/// The cheese grid with `path` as arrows. If `eaten`, Rémy stands at its end and its cheese is
/// gone.
std::string cheese_board(const Puzzle& puzzle, std::span<const Position> path, bool eaten,
                         const Terminal& terminal, int first = 1);

/// The table's values, with `path` as arrows.
std::string score_table(const Grid<Score>& table, std::span<const Position> path,
                        const Terminal& terminal, int first = 1);

}  // namespace marelle::cheese
