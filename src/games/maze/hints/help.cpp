#include "games/maze/hints/flood.hpp"

namespace marelle::maze {
namespace {

Message towards(Direction direction) {
    constexpr std::array<SentenceKey, 4> keys{"maze.towards.left", "maze.towards.right",
                                              "maze.towards.up", "maze.towards.down"};
    return Message(keys[rank_of(direction)]);
}

Message reason_for(const Leg& leg, const View& view) {
    const bool for_exit = view.mode == Mode::exit;
    if (known_side(view, leg.from, leg.step) == Side::open) {
        return Message("maze.hint.known_star");
    }
    if (leg.walk.empty()) {
        return for_exit ? Message("maze.hint.try_exit") : Message("maze.hint.try_star");
    }
    return for_exit ? Message("maze.hint.walk_exit") : Message("maze.hint.walk_star");
}

Result<Hint> hint_from(const View& view) {
    if (view.finished) {
        return fail(Message("session.over"));
    }
    Flood flood(view);
    const std::optional<Leg> leg = flood.next(view);
    if (!leg) {
        return fail(Message("maze.hint.none"));
    }
    const Direction direction = leg->walk.empty() ? leg->step : leg->walk.front();
    return Hint{direction, reason_for(*leg, view)
                               .with("direction", towards(direction))
                               .with("cell", position_text(leg->from))
                               .with("untried", flood.untried_sides())};
}

}  // namespace

Result<Hint> hint(const Puzzle& /*puzzle*/, const State& state, const Progress& /*progress*/) {
    return hint_from(state.seen);
}

std::vector<Direction> way_back(const View& view) {
    const auto last_hit = std::find_if(view.steps.rbegin(), view.steps.rend(),
                                       [](const Step& step) { return step.hit; });
    if (last_hit == view.steps.rend()) {
        return {};
    }
    const auto is_there = [&](Position cell) { return cell == last_hit->from; };
    return Walker(view.floor.size()).way_to(view, is_there).value_or(std::vector<Direction>{});
}

}  // namespace marelle::maze
