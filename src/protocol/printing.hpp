#pragma once

#include "protocol/games.hpp"
#include "sheets/dealing.hpp"

/// Worksheets, as both the page and the program plan them.
namespace marelle::protocol {

/// The options that say how a printout is laid out.
OptionList layout_options();

/// Adds the game's `sheet_defaults`, unless a day settles the puzzle.
void set_sheet_defaults(AnyGame game, Arguments& arguments);

sheets::Printable to_printable(const AnyPuzzle& puzzle);

/// The printout that `arguments` ask for, with `puzzles` or, if there are none, with new ones of
/// `game`. `arguments` must already have been through `set_sheet_defaults`.
Result<sheets::Printout> plan_sheets(AnyGame game, const std::vector<sheets::Printable>& puzzles,
                                     sheets::Order order, Arguments& arguments,
                                     const Progress& progress);

}  // namespace marelle::protocol
