#pragma once

#include <span>

#include "games/maze/rules/game.hpp"
#include "screen/page.hpp"

namespace marelle::maze {

/// A maze for the whole screen: a sign in each cell, and what lies on each side.
class Chart {
public:
    enum class Mark : std::uint8_t { nothing, passage, route, wall, hit };

    /// With nothing but the border.
    explicit Chart(Size size);
    /// With every wall.
    explicit Chart(const Walls& walls);

    Mark& mark(Position cell, Direction side);

    /// Marks the cells and passages of `steps`, and the walls that they hit.
    void trace(std::span<const Step> steps);

    /// True if the window has room for a line between the rows. Otherwise a wall under a cell is
    /// drawn on the cell's own line, so that 15 rows fit in 24.
    bool is_roomy(const screen::Look& look) const;

    /// A click on a cell is the key `click`, with that cell.
    screen::Board draw(std::optional<Position> focus, const screen::Look& look) const;

    /// One column each.
    Grid<screen::Span> signs;

private:
    Mark mark_at(Position cell, Direction side) const;
    screen::Span post(Position at) const;
    void draw_roomy(screen::Canvas& canvas, Position cell, Position at) const;
    void draw_tight(screen::Canvas& canvas, Position cell, Position at) const;

    /// Cell (r, c) is at (2r + 1, 2c + 1), between its sides.
    Grid<Mark> marks_;
};

}  // namespace marelle::maze
