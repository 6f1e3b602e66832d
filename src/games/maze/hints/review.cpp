#include "games/maze/hints/explore.hpp"
#include "games/maze/hints/flood.hpp"
#include "games/maze/rules/rules.hpp"

namespace marelle::maze {
namespace {

int hits_of_flood(const Walls& walls, View seen, const Order& order) {
    Flood flood(seen, order);
    while (!seen.finished) {
        const std::optional<Leg> leg = flood.next(seen);
        if (!leg) {
            break;
        }
        // In a new game, the walk of a leg meets no wall and no star, so it can be skipped.
        seen.position = leg->from;
        take_step(walls, seen, leg->step);
    }
    return seen.hits;
}

struct Par {
    int hits = 0;
    Order order = usual_order;
};

/// The tie-breaks turn either way from each direction, so that par favours none. Of the two middle
/// results, it is the kinder.
Par par_of(const Puzzle& puzzle) {
    const Result<State> fresh = first_state(puzzle);
    if (!fresh) {
        return {};
    }
    std::vector<Par> runs;
    Order order = usual_order;
    for (std::size_t turn = 0; turn < order.size(); ++turn) {
        for (const Order& each : {order, Order{order[0], order[3], order[2], order[1]}}) {
            runs.push_back({hits_of_flood(puzzle.walls, fresh->seen, each), each});
        }
        std::rotate(order.begin(), order.begin() + 1, order.end());
    }
    std::stable_sort(runs.begin(), runs.end(),
                     [](const Par& left, const Par& right) { return left.hits < right.hits; });
    return runs[runs.size() / 2];
}

void count_avoidable_hits(const View& seen, Review& result) {
    const Size size = seen.floor.size();
    Grid<std::uint8_t> met(size);
    for (const Step& step : seen.steps) {
        if (!step.hit) {
            continue;
        }
        if (is_border(size, step.from, step.direction)) {
            ++result.border_hits;
        } else if ((met[step.from] & bit_of(step.direction)) != 0) {
            ++result.repeated_hits;
        } else {
            met[step.from] |= bit_of(step.direction);
            met[neighbour(step.from, step.direction)] |= bit_of(opposite(step.direction));
        }
    }
}

Message against_par(int hits, int par) {
    if (hits == par) {
        return Message("maze.review.at_par");
    }
    return (hits < par ? Message("maze.review.under_par") : Message("maze.review.over_par"))
        .with("par", par)
        .with("gap", std::max(hits - par, par - hits));
}

Message memory_verdict(const Review& result) {
    std::vector<Message> kinds;
    if (result.repeated_hits > 0) {
        kinds.push_back(Message("maze.review.repeated").with("count", result.repeated_hits));
    }
    if (result.border_hits > 0) {
        kinds.push_back(Message("maze.review.border").with("count", result.border_hits));
    }
    if (kinds.empty()) {
        return Message("maze.review.no_lapse");
    }
    return Message("maze.review.lapses").with("kinds", std::move(kinds));
}

}  // namespace

Result<Exploration> explore_as_par(const Puzzle& puzzle, const Progress& progress) {
    return explore(puzzle, Explorer::flood, progress, par_of(puzzle).order);
}

Review review(const Puzzle& puzzle, const State& state) {
    const View& seen = state.seen;
    const bool for_exit = puzzle.mode == Mode::exit;
    Review result{.par = par_of(puzzle).hits};
    count_avoidable_hits(seen, result);
    result.text.push_back((for_exit ? Message("maze.review.exit") : Message("maze.review.stars"))
                              .with("stars", seen.stars)
                              .with("hits", seen.hits));
    result.text.push_back(against_par(seen.hits, result.par));
    if (seen.hits > 0) {
        result.text.push_back(memory_verdict(result));
    }
    if (for_exit) {
        result.shortest = solve(puzzle).path.value_or(std::vector<Direction>{});
        result.text.push_back(
            Message("maze.review.shortest")
                .with("steps", static_cast<std::int64_t>(result.shortest.size())));
    }
    return result;
}

}  // namespace marelle::maze
