#pragma once

#include <functional>

#include "screen/page.hpp"

/// The usual board: a grid with a short text in each cell.
namespace marelle::screen {

/// A figure for each row, at the right, and one for each column, underneath.
struct Margin {
    std::string name;
    std::vector<Span> rows;
    std::vector<Span> columns;
};

/// One character on the line between a cell and the one at its right, or the one under it.
struct Joint {
    Position first;
    Position second;
    Span mark;
};

struct Tiles {
    /// Narrow ones are lined up on the right.
    Grid<Line> cells;
    /// The cell to keep in sight.
    std::optional<Position> focus;
    /// The number of the first row and column.
    int first = 1;
    /// They name the columns and the rows, if numbers do not.
    std::function<std::string(int)> column_name;
    std::function<std::string(int)> row_name;
    /// The spaces that part two cells of a printed board, which has no lines between them.
    int gap = 1;
    std::vector<Margin> margins;
    /// With any, every line of the grid is drawn, even if the board must then scroll.
    std::vector<Joint> joints;
};

/// The airiest drawing of `tiles` of which `copies` fit side by side. A click on a cell is the key
/// `click`, with that cell.
Board tiled(const Tiles& tiles, const Look& look, int copies = 1);

/// Two boards of one size side by side, each under its title. Printed, they are one under the other
/// if they must.
Board paired(const Line& left_title, const Board& left, const Line& right_title, const Board& right,
             const Look& look);

}  // namespace marelle::screen
