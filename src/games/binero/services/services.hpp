#pragma once

#include "games/binero/rules/game.hpp"
#include "marking/services.hpp"

namespace marelle::binero {

/// The stocks, the judges and the board that exercises can name.
marking::Services exercise_services(Game game);

}  // namespace marelle::binero
