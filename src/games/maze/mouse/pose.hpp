#pragma once

#include "marelle/maze.hpp"

/// Micromouse programs, as the simulator mms runs them. docs/bots.md gives the protocol.
namespace marelle::maze::mouse {

/// Where a mouse stands, in half cells from the bottom left corner, and which way it faces. Both
/// numbers are odd in the middle of a cell, one is on a side, and neither is on a post.
struct Pose {
    int x = 1;
    int y = 1;
    /// Eighths of a turn from the north, clockwise: 0 to 7.
    int heading = 0;

    friend bool operator==(const Pose&, const Pose&) = default;
};

/// In the middle of `cell`, facing north.
Pose pose_in(Size size, Position cell);

/// The cell that it counts as being in: on a side, the one to the north or to the east.
Position cell_of(Size size, Pose pose);

/// After a turn to the right of that many `eighths`, from -8 to 8; after one half step.
Pose turned(Pose pose, int eighths);
Pose advanced(Pose pose);

/// How many half steps it can take before a wall or a post, counting no further than `most`.
int room_ahead(const Walls& walls, Pose pose, int most);

}  // namespace marelle::maze::mouse
