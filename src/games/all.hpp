#pragma once

#include <variant>

#include "games/binero/front/front.hpp"
#include "games/binero/services/services.hpp"
#include "games/cheese/front/front.hpp"
#include "games/cheese/services/services.hpp"
#include "games/maze/front/front.hpp"
#include "games/maze/services/services.hpp"

namespace marelle {

/// Every game, in the order of menus and of the help.
using AnyGame = std::variant<binero::Game, maze::Game, cheese::Game>;

}  // namespace marelle
