#pragma once

#include "front/request.hpp"
#include "games/maze/rules/game.hpp"
#include "marking/services.hpp"

namespace marelle::maze {

/// The stocks, the judges, the board and the trial that exercises can name.
marking::Services exercise_services(Game game);

/// What the workshop may ask of this game alone.
Operations exercise_operations(Game game);

/// The parts of `exercise_services`.
std::vector<marking::Stock> exercise_stocks();
marking::Values arguments_of(const Walls& walls, Position start, Position exit);

/// The walls of a grid that fits the board, and the cell that `value` names in it, if it names one.
Walls walls_of(const marking::Value& rows);
std::optional<Position> position_of(const marking::Value& value, Size size);

/// The letters of moves in the exercises, in the order of `Direction`.
inline constexpr std::string_view move_letters = "qdzs";

/// True if `rows` fits the board.
bool is_maze(const marking::Value& rows);

/// A cell as the exercises write it, for Python and for JSON.
marking::Value place_value(Position cell);
std::array<int, 2> x_and_y(Position cell);

}  // namespace marelle::maze
