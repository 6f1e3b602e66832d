#pragma once

#include "games/maze/mouse/drawing.hpp"
#include "games/maze/mouse/simulator.hpp"
#include "screen/page.hpp"

namespace marelle::maze::mouse {

/// The mouse among what it has drawn: its walls, its colours, and as much of each text as fits.
/// With `has_true_walls`, those that it has not drawn are faint.
screen::Board picture_of(const Simulator& simulator, const Grid<Marks>& drawing,
                         bool has_true_walls, const screen::Look& look);

}  // namespace marelle::maze::mouse
