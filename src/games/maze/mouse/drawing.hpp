#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "marelle/maze.hpp"

namespace marelle::maze::mouse {

/// The letters of `setColor`.
inline constexpr std::string_view colour_letters = "kbacgorwyBCAGORVY";

/// What a mouse has asked to show in one cell.
struct Marks {
    /// A bit for each `Direction`.
    std::uint8_t walls = 0;
    /// One of `colour_letters`, or 0.
    char colour = 0;
    /// At most ten printable ASCII characters.
    std::string text;
};

/// Does `line` if it is a well-formed command that draws, such as `setWall 0 0 n`.
void draw(Grid<Marks>& drawing, std::string_view line);

}  // namespace marelle::maze::mouse
