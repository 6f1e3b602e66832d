#pragma once

#include <span>

#include "games/maze/rules/game.hpp"
#include "screen/page.hpp"

namespace marelle::maze {

/// A maze to draw: a sign in each cell, and what lies on each side.
class Chart {
public:
    /// From `wall` on they are walls: one that was hit, one that a mouse has not drawn, and one
    /// that it has drawn where there is none.
    enum class Mark : std::uint8_t { nothing, passage, route, wall, hit, unseen, imagined };

    /// With nothing but the border.
    explicit Chart(Size size);

    /// The maze with all its walls, the `steps` walked with their hits, a `route` from the start,
    /// the exits, and the start unless it is outside.
    explicit Chart(const Puzzle& puzzle, std::span<const Step> steps = {},
                   std::span<const Direction> route = {});

    Mark& mark(Position cell, Direction side);

    /// From one cell to the next on the canvas: as large as the signs need, if the window allows.
    /// In a step of one row, a wall under a cell is drawn on the cell's own line, so that 15 rows
    /// fit in 24.
    Size step_for(const screen::Look& look) const;

    /// Where `place` is on the canvas. Cell (r, c) has the place (2r + 1, 2c + 1), between its
    /// sides.
    Position spot_of(Position place, Size step) const;

    /// A click on a cell is the key `click`, with that cell.
    screen::Board draw(std::optional<Position> focus, const screen::Look& look) const;

    /// What the signs of a whole maze mean.
    screen::Note legend(const screen::Look& look) const;

    Grid<screen::Span> signs;
    /// The room for the numbers of the rows and columns; with none, they are left out.
    Size labels{1, 3};

private:
    screen::Span post(Position place) const;
    void draw_roomy(screen::Canvas& canvas, Position cell, const screen::Span& inside,
                    Size step) const;
    void draw_tight(screen::Canvas& canvas, Position cell, const screen::Span& inside,
                    Size step) const;
    Size canvas_size(Size step) const;

    Grid<Mark> marks_;
    bool has_route_ = false;
    bool has_exits_ = false;
};

inline const screen::Span walker_sign{"O", {Ink::clue, true}};
inline const screen::Span exit_sign{"S", {Ink::good, true}};
inline const screen::Span path_sign{"·", {Ink::accent}};

}  // namespace marelle::maze
