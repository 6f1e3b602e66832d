#pragma once

#include <variant>

#include "games/binero/terminal/plug.hpp"
#include "games/cheese/terminal/plug.hpp"
#include "games/maze/terminal/plug.hpp"

namespace marelle {

/// Every game, in the order of menus and of the help.
using AnyGame = std::variant<binero::Game, maze::Game, cheese::Game>;

}  // namespace marelle
