#pragma once

#include <optional>
#include <vector>

#include "games/maze/hints/memory.hpp"

namespace marelle::maze {

/// An explorer's next moves: a walk through passages already taken, then one step.
struct Leg {
    std::vector<Direction> walk;
    /// Where the walk ends.
    Position from;
    Direction step = Direction::left;
};

/// The explorer that heads for its goal through what may be open: the nearest star, or the exit by
/// the way with the fewest untried sides, since walking through known passages risks nothing.
///
/// Its choice depends on the view alone, so a new one can take over any game, as hints do.
class Flood {
public:
    explicit Flood(const View& view, const Order& order = usual_order);

    /// What to do next, or nothing if the goal cannot be reached. Between two calls, the view must
    /// have changed by the leg just given, and by nothing else.
    std::optional<Leg> next(const View& view);

    /// In exit mode, the untried sides on the way that `next` chose.
    int untried_sides() const { return static_cast<int>(ring_starts_.size()); }

private:
    void drop_outer_ring();
    bool add_ring(const View& view);
    bool outer_ring_is_in_reach(const View& view) const;
    bool leads_on(const View& view, Position cell, Direction side) const;

    Order order_;
    Walker walker_;
    /// In exit mode, the cells never visited, in rings of equal distance from the exits.
    std::vector<Position> flooded_;
    std::vector<std::size_t> ring_starts_;
    /// Each cell's ring, from 1 for the exits; 0 if it is in none.
    Grid<int> ring_of_;
};

}  // namespace marelle::maze
