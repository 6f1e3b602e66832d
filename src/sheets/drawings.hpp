#pragma once

#include "sheets/figure.hpp"

/// What the games' figures are made of. Nothing may rest on a colour or a grey alone, which a
/// photocopier may lose.
namespace marelle::sheets {

inline constexpr Paint shade{.fill = "#e4e4e4"};
inline constexpr Paint ink{.fill = "#000"};

/// What a row or a column is called, given its index from 0.
using Naming = std::string (*)(int index);
std::string from_zero(int index);
std::string from_one(int index);

/// The names of the rows and of the columns, in the panel's gutter.
void draw_coordinates(Svg& svg, const Panel& panel, Naming row_name, Naming column_name);

/// The lines between the cells; and the same, thin, in a thick frame.
void draw_cell_lines(Svg& svg, const Panel& panel, const Paint& paint);
void draw_grid(Svg& svg, const Panel& panel);

/// Strokes on a white disc, across the line between two neighbouring cells. Their `ends` go by
/// pairs, from -1 to 1 around its centre.
void draw_between(Svg& svg, const Panel& panel, Position first, Position second,
                  std::span<const Point> ends);

/// A black disc.
void draw_start(Svg& svg, const Panel& panel, Position cell);

/// A dotted line through the centres of `cells`.
void draw_route(Svg& svg, const Panel& panel, std::span<const Position> cells);

}  // namespace marelle::sheets
