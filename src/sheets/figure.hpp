#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "marelle/grid.hpp"
#include "marelle/level.hpp"
#include "marelle/result.hpp"
#include "sheets/svg.hpp"

namespace marelle::sheets {

enum class Document { sheets, answers };

/// Where a grid stands on the page.
struct Panel {
    Point corner;
    Size size;
    /// The side of a cell.
    double cell = 0;

    Point corner_of(Position at) const {
        return {corner.x + at.column * cell, corner.y + at.row * cell};
    }
    Point centre_of(Position at) const {
        return {corner.x + (at.column + 0.5) * cell, corner.y + (at.row + 0.5) * cell};
    }
    Box box_of(Position at) const { return {corner_of(at).x, corner_of(at).y, cell, cell}; }
};

/// The room left of and above each panel for its coordinates.
inline constexpr double gutter = 14;

/// One puzzle as the page layout sees it, whatever its game.
struct Figure {
    Message title;
    /// The rules at the top of the sheet.
    Message rules;
    /// What is special to this puzzle, then the line to fill in or its answer.
    std::vector<Message> notes;
    /// How many grids of the puzzle's size it has.
    int panels = 1;
    /// Below this side, a cell cannot be read or written in.
    double smallest_cell = 0;
    std::function<void(Svg&, std::span<const Panel>)> draw;
    /// The game leaves these to the layout.
    std::string code;
    Label label;
    Size size;
};

}  // namespace marelle::sheets
