#pragma once

#include "sheets/figure.hpp"

namespace marelle::sheets {

/// The digits of `shown`, with those that are clues set apart.
void draw_binero(Svg& svg, const Panel& panel, const binero::Board& clues,
                 const binero::Board& shown);

/// The walls, the start and the exits, and `route` unless it is empty.
void draw_maze(Svg& svg, const Panel& panel, const maze::Puzzle& puzzle,
               std::span<const Position> route);

/// The cheese, or its weights of up to `digits` characters, and `path` unless it is empty.
void draw_cheese(Svg& svg, const Panel& panel, const cheese::Puzzle& puzzle,
                 std::span<const Position> path, std::size_t digits);

/// The table with `path` framed; if `path` is empty, only its first cell, as an example.
void draw_table(Svg& svg, const Panel& panel, const Grid<cheese::Score>& table,
                std::span<const Position> path, std::size_t digits);

}  // namespace marelle::sheets
