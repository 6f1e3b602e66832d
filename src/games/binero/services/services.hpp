#pragma once

#include "front/request.hpp"
#include "games/binero/rules/game.hpp"
#include "marking/services.hpp"

namespace marelle::binero {

/// The stocks, the judges and the board that exercises can name.
marking::Services exercise_services(Game game);

/// The workshop asks nothing of this game alone.
inline Operations exercise_operations(Game /*game*/) {
    return {};
}

}  // namespace marelle::binero
