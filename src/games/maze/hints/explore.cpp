#include "games/maze/hints/explore.hpp"

#include "base/words.hpp"
#include "games/maze/hints/flood.hpp"
#include "games/maze/rules/rules.hpp"

namespace marelle::maze {
namespace {

/// Depth-first search: on into any new cell, and back along its trail when there is none.
class Depth {
public:
    explicit Depth(const View& view) : tip_(view.start) {}

    std::optional<Leg> next(const View& view) {
        if (tried_ && known_side(view, tip_, *tried_) == Side::open) {
            trail_.push_back(*tried_);
            tip_ = neighbour(tip_, *tried_);
        }
        const bool sent_back = view.position != tip_;
        std::vector<Direction> retreat;
        for (tried_ = side_to_try(view); !tried_; tried_ = side_to_try(view)) {
            if (trail_.empty()) {
                return std::nullopt;
            }
            retreat.push_back(opposite(trail_.back()));
            tip_ = neighbour(tip_, retreat.back());
            trail_.pop_back();
        }
        return Leg{sent_back ? trail_ : retreat, tip_, *tried_};
    }

private:
    std::optional<Direction> side_to_try(const View& view) const {
        for (const Direction side : usual_order) {
            if (is_worth_trying(view, tip_, side)) {
                return side;
            }
        }
        return std::nullopt;
    }

    /// The way from the start to `tip_`.
    std::vector<Direction> trail_;
    Position tip_;
    std::optional<Direction> tried_;
};

constexpr Direction turned_right(Direction heading) {
    constexpr Order turns{Direction::up, Direction::down, Direction::right, Direction::left};
    return turns[rank_of(heading)];
}

/// Keeps its right hand on the wall: it turns right if it can, else goes ahead, left or back.
class RightHand {
public:
    explicit RightHand(const View& view)
        : walker_(view.floor.size()), left_by_(view.floor.size()), cell_(view.start) {
        // On the border, it starts with its hand there, which takes it round the whole maze.
        for (const Direction side : directions) {
            if (is_border(view.floor.size(), cell_, side)) {
                side_ = side;
            }
        }
    }

    std::optional<Leg> next(const View& view) {
        if (known_side(view, cell_, side_) == Side::open) {
            left_by_[cell_] |= bit_of(side_);
            cell_ = neighbour(cell_, side_);
            side_ = turned_right(side_);
        }
        for (int turns = 0; is_known_wall(view); ++turns) {
            if (turns == 3) {
                return std::nullopt;
            }
            side_ = opposite(turned_right(side_));
        }
        // Leaving a cell the same way twice, it could only do everything again.
        if ((left_by_[cell_] & bit_of(side_)) != 0) {
            return std::nullopt;
        }
        const auto is_here = [this](Position cell) { return cell == cell_; };
        return Leg{*walker_.way_to(view, is_here), cell_, side_};
    }

private:
    bool is_known_wall(const View& view) const {
        return is_border(view.floor.size(), cell_, side_) ||
               known_side(view, cell_, side_) == Side::wall;
    }

    Walker walker_;
    Grid<std::uint8_t> left_by_;
    /// The cell that it has come to, and the side that it is trying there.
    Position cell_;
    Direction side_ = Direction::right;
};

/// Plays the legs of a `Strategy`, which is shown the view and never the puzzle.
template <class Strategy>
Result<Exploration> follow(Strategy strategy, const Walls& walls, View& seen,
                           const Progress& progress) {
    constexpr int legs_between_reports = 256;
    std::vector<Step> steps;
    for (int legs = 1; !seen.finished; ++legs) {
        const std::optional<Leg> leg = strategy.next(seen);
        if (!leg) {
            break;
        }
        if (steps.size() + leg->walk.size() >= most_explorer_steps) {
            return fail(Message("maze.explorer.too_long").with("most", most_explorer_steps));
        }
        for (const Direction direction : leg->walk) {
            steps.push_back(take_step(walls, seen, direction));
        }
        steps.push_back(take_step(walls, seen, leg->step));
        if (legs % legs_between_reports == 0 && !keep_going(progress)) {
            return fail(stopped());
        }
    }
    return Exploration{std::move(steps), seen.hits, seen.finished};
}

Message ending_of(const Exploration& run, Explorer explorer, Mode mode) {
    if (run.finished) {
        return mode == Mode::stars ? Message("maze.explorer.stars") : Message("maze.explorer.exit");
    }
    const bool circles = explorer == Explorer::wall;
    return circles ? Message("maze.explorer.circles") : Message("maze.explorer.shut_in");
}

}  // namespace

std::string_view name_of(Explorer explorer) {
    constexpr std::array<std::string_view, 3> names{"flood", "depth", "wall"};
    return names.at(static_cast<std::size_t>(explorer));
}

Result<Exploration> explore(const Puzzle& puzzle, Explorer explorer, const Progress& progress,
                            const Order& order) {
    Result<State> state = first_state(puzzle);
    if (!state) {
        return fail(state.error());
    }
    View& seen = state->seen;
    const auto run_of = [&](auto strategy) {
        return follow(std::move(strategy), puzzle.walls, seen, progress);
    };
    Result<Exploration> run = explorer == Explorer::flood   ? run_of(Flood(seen, order))
                              : explorer == Explorer::depth ? run_of(Depth(seen))
                                                            : run_of(RightHand(seen));
    if (run) {
        run->text = ending_of(*run, explorer, puzzle.mode)
                        .with("moves", static_cast<std::int64_t>(run->steps.size()))
                        .with("hits", run->hits);
    }
    return run;
}

}  // namespace marelle::maze
