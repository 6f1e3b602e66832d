#include "games/maze/rules/game.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/words.hpp"
#include "games/maze/rules/rules.hpp"
#include "games/maze/rules/sides.hpp"
#include "play/game.hpp"

namespace marelle::maze {

static_assert(marelle::Game<Game>);

namespace {

bool is_won(const View& seen) {
    if (seen.mode == Mode::stars) {
        return seen.stars_left == 0;
    }
    return std::find(seen.exits.begin(), seen.exits.end(), seen.position) != seen.exits.end();
}

/// Leaves a star on each cell that can be reached, but for the start.
void lay_stars(const Walls& walls, View& seen) {
    const Grid<std::uint8_t> reachable = reachable_cells(walls, seen.start);
    for (const Position cell : reachable.positions()) {
        if (reachable[cell] == 0 || cell == seen.start) {
            seen.floor[cell] = Floor::blank;
        } else {
            ++seen.stars_left;
        }
    }
}

void restart(View& seen) {
    // Only the steps since the last restart are read, so a save full of restarts loads as fast.
    for (auto step = seen.steps.rbegin(); seen.stars > 0; ++step) {
        if (step->to != seen.start && seen.floor[step->to] == Floor::blank) {
            seen.floor[step->to] = Floor::star;
            --seen.stars;
            ++seen.stars_left;
        }
    }
    seen.position = seen.start;
}

}  // namespace

Size size_of(const Puzzle& puzzle) {
    return puzzle.walls.size();
}

Result<void> check_inside(Size size, std::optional<Position> start,
                          std::span<const Position> exits) {
    const auto outside = [size](Message message, Position cell) {
        return fail(std::move(message)
                        .with("cell", position_text(cell))
                        .with("last_x", size.columns - 1)
                        .with("last_y", size.rows - 1));
    };
    if (start && !size.contains(*start)) {
        return outside(Message("maze.start_outside"), *start);
    }
    for (const Position exit : exits) {
        if (!size.contains(exit)) {
            return outside(Message("maze.exit_outside"), exit);
        }
    }
    return {};
}

Result<void> validate(const Puzzle& puzzle) {
    return check_sides(size_of(puzzle), 1, largest_side).and_then([&puzzle] {
        return check_inside(size_of(puzzle), puzzle.start, puzzle.exits);
    });
}

Result<State> first_state(const Puzzle& puzzle) {
    const Size size = size_of(puzzle);
    if (const Result<void> valid = validate(puzzle); !valid) {
        return fail(valid.error());
    }
    View seen{.mode = puzzle.mode,
              .start = puzzle.start,
              .position = puzzle.start,
              .floor = Grid<Floor>(size, Floor::star),
              .known = Grid<Sides>(size)};
    if (puzzle.mode == Mode::stars) {
        lay_stars(puzzle.walls, seen);
    } else if (puzzle.exits.empty()) {
        return fail(Message("maze.no_exit"));
    } else {
        seen.exits = puzzle.exits;
    }
    if (is_won(seen)) {
        Message cause =
            puzzle.mode == Mode::stars ? Message("maze.no_star") : Message("maze.exit_on_start");
        return fail(std::move(cause).with("cell", position_text(puzzle.start)));
    }
    return State{std::move(seen)};
}

Result<State> start(const Puzzle& puzzle) {
    const Size size = size_of(puzzle);
    if (size.longer_side() > limits::play_side) {
        return fail(Message("maze.too_large_to_play")
                        .with("size", size_text(size))
                        .with("largest", limits::play_side));
    }
    Result<State> state = first_state(puzzle);
    if (state && puzzle.mode == Mode::exit && !solve(puzzle).path) {
        return fail(Message("maze.exit_unreachable")
                        .with("start", position_text(puzzle.start))
                        .with("exit", position_text(puzzle.exits.front()))
                        .with("count", static_cast<std::int64_t>(puzzle.exits.size())));
    }
    return state;
}

Step take_step(const Walls& walls, View& seen, Direction direction) {
    const Position from = seen.position;
    const Position next = neighbour(from, direction);
    const bool hit = walls.has_wall(from, direction);

    const Side learnt = hit ? Side::wall : Side::open;
    seen.known[from][rank_of(direction)] = learnt;
    if (walls.size().contains(next)) {
        seen.known[next][rank_of(opposite(direction))] = learnt;
    }

    if (hit) {
        ++seen.hits;
        seen.position = seen.mode == Mode::exit ? seen.start : from;
    } else {
        seen.position = next;
    }
    if (seen.mode == Mode::stars && seen.floor[seen.position] == Floor::star) {
        seen.floor[seen.position] = Floor::blank;
        ++seen.stars;
        --seen.stars_left;
    }
    seen.finished = is_won(seen);
    return {from, direction, hit, seen.position};
}

Result<void> play(const Puzzle& puzzle, State& state, Move move) {
    if (finished(puzzle, state)) {
        return fail(Message("session.over"));
    }
    if (const Direction* const direction = std::get_if<Direction>(&move)) {
        state.seen.steps.push_back(take_step(puzzle.walls, state.seen, *direction));
    } else {
        restart(state.seen);
    }
    return {};
}

bool finished(const Puzzle& /*puzzle*/, const State& state) {
    return is_won(state.seen);
}

View view(const Puzzle& /*puzzle*/, const State& state) {
    return state.seen;
}

}  // namespace marelle::maze
