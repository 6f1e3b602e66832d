#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/table.hpp"
#include "maze/file.hpp"

/// Each file format, and what they share.
namespace marelle::maze {

/// North, east, south and west: the order of the micromouse formats.
inline constexpr std::array compass{Direction::up, Direction::right, Direction::down,
                                    Direction::left};

/// Where the start and the exits are when a file of this format does not say.
Position usual_start(const Walls& walls, Format format);
std::vector<Position> usual_exits(const Walls& walls, Format format, Position start);

}  // namespace marelle::maze
