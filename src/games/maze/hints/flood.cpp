// In exit mode, a flood spreads from the exits over the cells never visited, until its outer ring
// can be entered from a visited cell. A wall that was hit always touches a visited cell, so the
// flood meets none: a hit leaves its rings as they are, and a step into the outer ring spoils only
// that one. The rings are therefore kept from move to move, instead of flooding the maze each time.

#include "games/maze/hints/flood.hpp"

namespace marelle::maze {

Flood::Flood(const View& view, const Order& order)
    : order_(order), walker_(view.floor.size(), order) {
    if (view.mode == Mode::exit) {
        flooded_ = view.exits;
        ring_starts_ = {0};
        ring_of_ = Grid<int>(view.floor.size());
        for (const Position exit : view.exits) {
            ring_of_[exit] = 1;
        }
    }
}

void Flood::drop_outer_ring() {
    while (flooded_.size() > ring_starts_.back()) {
        ring_of_[flooded_.back()] = 0;
        flooded_.pop_back();
    }
    ring_starts_.pop_back();
}

bool Flood::add_ring(const View& view) {
    const std::size_t first = ring_starts_.back();
    const std::size_t end = flooded_.size();
    ring_starts_.push_back(end);
    for (std::size_t index = first; index < end; ++index) {
        for (const Direction side : directions) {
            const Position next = neighbour(flooded_[index], side);
            if (ring_of_.size().contains(next) && ring_of_[next] == 0 && !was_visited(view, next)) {
                ring_of_[next] = untried_sides();
                flooded_.push_back(next);
            }
        }
    }
    return flooded_.size() > end;
}

bool Flood::outer_ring_is_in_reach(const View& view) const {
    for (std::size_t index = ring_starts_.back(); index < flooded_.size(); ++index) {
        const Position cell = flooded_[index];
        for (const Direction side : directions) {
            const Position next = neighbour(cell, side);
            if (ring_of_.size().contains(next) && ring_of_[next] == 0 &&
                known_side(view, cell, side) == Side::unknown && was_visited(view, next)) {
                return true;
            }
        }
    }
    return false;
}

bool Flood::leads_on(const View& view, Position cell, Direction side) const {
    const Position next = neighbour(cell, side);
    if (view.mode == Mode::exit) {
        return ring_of_.size().contains(next) && ring_of_[next] != 0 &&
               known_side(view, cell, side) == Side::unknown;
    }
    // After a restart, there are stars behind known passages too.
    return known_side(view, cell, side) == Side::open ? view.floor[next] == Floor::star
                                                      : is_worth_trying(view, cell, side);
}

std::optional<Leg> Flood::next(const View& view) {
    if (view.mode == Mode::exit) {
        if (ring_of_[view.position] != 0) {
            drop_outer_ring();
        }
        while (!outer_ring_is_in_reach(view)) {
            if (!add_ring(view)) {
                return std::nullopt;
            }
        }
    }
    Leg leg;
    std::optional<std::vector<Direction>> walk = walker_.way_to(view, [&](Position cell) {
        for (const Direction side : order_) {
            if (leads_on(view, cell, side)) {
                leg.from = cell;
                leg.step = side;
                return true;
            }
        }
        return false;
    });
    if (!walk) {
        return std::nullopt;
    }
    leg.walk = std::move(*walk);
    return leg;
}

}  // namespace marelle::maze
