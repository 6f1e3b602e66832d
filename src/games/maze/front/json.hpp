#pragma once

#include "front/json.hpp"
#include "games/maze/front/front.hpp"

/// The JSON forms that the commands and the pages share.
namespace marelle::maze {

/// A cell, or several, as `[x, y]` from 0.
Json xy(Position cell);
Json xys(std::span<const Position> cells);

Json walls_json(const Walls& walls);
Json steps_json(std::span<const Step> steps);

}  // namespace marelle::maze
