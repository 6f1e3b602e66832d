#pragma once

#include <vector>

#include "protocol/games.hpp"

/// Which puzzles exist.
namespace marelle::protocol {

/// The levels of which `game` makes puzzles of that size to play. A `family` is the option of one
/// of its profile's.
std::vector<Level> levels_at(AnyGame game, Size size, std::string_view family = "");

/// The sides of the squares that menus offer.
std::vector<int> sides_of(AnyGame game, std::string_view family = "");

/// The side and the level of a new puzzle, when nobody says.
int usual_side(AnyGame game);
Level usual_level(AnyGame game);

const std::vector<Shelf>& library_of(AnyGame game, std::string_view family = "");

}  // namespace marelle::protocol
