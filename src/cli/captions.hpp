#pragma once

#include <string>

#include "cli/puzzles.hpp"

/// The lines that say which puzzle is shown.
namespace marelle::cli {

/// True if a grid is small enough to be played, and so to be drawn and given as a code.
bool fits_a_screen(Size size);

/// A puzzle's size, level and number in words.
Message description_of(Size size, const Label& label);

/// A comment line that describes a puzzle and gives its code.
std::string comment_on(const protocol::AnyPuzzle& puzzle, const Terminal& terminal);

/// A comment line that names a puzzle's file, rank and title.
std::string heading_of(const Source& source);

}  // namespace marelle::cli
