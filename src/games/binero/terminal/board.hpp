#pragma once

#include <string>

#include "games/binero/rules/game.hpp"
#include "terminal/terminal.hpp"

/// The game as lines of text. Whatever colour shows, signs show too when there is no colour.
namespace marelle::binero {

/// The cells that a hint or a check points at.
struct Highlight {
    std::optional<Position> target;
    std::vector<Position> cells;
    Ink ink = Ink::accent;
};

std::string binero_board(const View& view, const Highlight& highlight, const Terminal& terminal);

}  // namespace marelle::binero
