#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "games/maze/rules/sides.hpp"

/// What a player with a perfect memory can tell from the view.
namespace marelle::maze {

/// The order in which directions are tried, which breaks ties.
using Order = std::array<Direction, 4>;

inline constexpr Order usual_order{Direction::right, Direction::down, Direction::left,
                                   Direction::up};

/// True if the player has stood on `cell`.
inline bool was_visited(const View& view, Position cell) {
    const Sides& sides = view.known[cell];
    return cell == view.start || std::find(sides.begin(), sides.end(), Side::open) != sides.end();
}

/// True if `side` of `cell` was never tried, and has a cell worth visiting behind it.
inline bool is_worth_trying(const View& view, Position cell, Direction side) {
    const Position next = neighbour(cell, side);
    return known_side(view, cell, side) == Side::unknown && view.floor.size().contains(next) &&
           view.floor[next] == Floor::star && !was_visited(view, next);
}

/// Finds ways through the passages already taken. A search costs only the cells that it meets.
class Walker {
public:
    explicit Walker(Size size, const Order& order = usual_order) : order_(order), arrivals_(size) {}

    /// A shortest way from the player to a cell for which `is_goal(cell)` holds.
    template <class IsGoal>
    std::optional<std::vector<Direction>> way_to(const View& view, const IsGoal& is_goal) {
        for (const Position cell : queue_) {
            arrivals_[cell].reset();
        }
        queue_.assign(1, view.position);
        for (std::size_t head = 0; head < queue_.size(); ++head) {
            const Position cell = queue_[head];
            if (is_goal(cell)) {
                return way_between(view.position, cell);
            }
            for (const Direction side : order_) {
                if (known_side(view, cell, side) != Side::open) {
                    continue;
                }
                const Position next = neighbour(cell, side);
                if (!arrivals_[next] && next != view.position) {
                    arrivals_[next] = side;
                    queue_.push_back(next);
                }
            }
        }
        return std::nullopt;
    }

private:
    std::vector<Direction> way_between(Position from, Position to) const {
        std::vector<Direction> way;
        for (Position cell = to; cell != from; cell = neighbour(cell, opposite(way.back()))) {
            way.push_back(*arrivals_[cell]);
        }
        std::reverse(way.begin(), way.end());
        return way;
    }

    Order order_;
    Grid<std::optional<Direction>> arrivals_;
    std::vector<Position> queue_;
};

}  // namespace marelle::maze
