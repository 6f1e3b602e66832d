#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "marelle/grid.hpp"

/// Lines up text on a terminal. Widths count characters, and skip colour codes.
namespace marelle {

/// The width that sentences are wrapped to.
inline constexpr int text_width = 80;

int visible_width(std::string_view text);

/// `text` with spaces before it, or after it, up to `width`.
std::string pad_left(std::string_view text, int width);
std::string pad_right(std::string_view text, int width);

std::string repeated(std::string_view text, int times);

/// `text` with a new line in place of each space after which a word would pass `width`.
std::string wrap(std::string_view text, int width);

/// Two blocks of lines side by side, or one under the other if they are too wide.
std::string side_by_side(std::string_view left, std::string_view right);

/// A frame around rows of equal width, with a label before each row and `heading` above them.
std::string framed(std::string_view heading, const std::vector<std::string>& labels,
                   const std::vector<std::string>& rows);

/// A grid whose rows and columns are numbered from `first`, with `text_of(cell)` in each cell.
/// The last character of each text lines up with the others, after the column's number.
std::string numbered_grid(Size size, int first,
                          const std::function<std::string(Position)>& text_of);

}  // namespace marelle
