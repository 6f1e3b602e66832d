#pragma once

#include "games/maze/terminal/screen/chart.hpp"

namespace marelle::maze {

/// The maze with all its walls, the `steps` walked with their hits, a `route` from the start, and
/// the start and the exits.
Chart revealed_chart(const Puzzle& puzzle, std::span<const Step> steps,
                     std::span<const Direction> route = {});

/// What the signs of such a chart mean.
screen::Note legend_of(const Chart& chart, Mode mode, bool has_route, const screen::Look& look);

/// Whoever is walking.
inline screen::Span walker_sign() {
    return {"O", {Ink::clue, true}};
}

}  // namespace marelle::maze
