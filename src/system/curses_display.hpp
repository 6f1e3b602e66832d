#pragma once

#include <memory>

#include "screen/display.hpp"

namespace marelle {

/// Takes the whole terminal until the result ends; null if the terminal cannot move its cursor.
/// There is one at a time. It is closed once `interrupted()` is true.
std::unique_ptr<screen::Display> take_terminal(bool colour, bool (*interrupted)());

/// Gives the terminal back, if it was taken, for a program that is about to die.
void abandon_terminal();

}  // namespace marelle
