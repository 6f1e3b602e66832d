#pragma once

#include "front/request.hpp"
#include "games/cheese/rules/game.hpp"
#include "marking/services.hpp"

namespace marelle::cheese {

/// The stocks, the judges and the board that exercises can name.
marking::Services exercise_services(Game game);

/// What the workshop may ask of this game alone.
Operations exercise_operations(Game game);

/// A part of `exercise_services`.
std::vector<marking::Stock> exercise_stocks();

/// The puzzle of a grid that fits the board.
Puzzle puzzle_of(const marking::Value& rows);

}  // namespace marelle::cheese
