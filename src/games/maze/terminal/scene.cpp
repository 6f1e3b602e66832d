#include "games/maze/terminal/chart.hpp"
#include "games/maze/terminal/plug.hpp"

namespace marelle::maze {
namespace {

/// It is drawn from the view alone, which holds no wall that was not met.
Chart chart_of(const View& seen, bool chalk) {
    Chart chart(seen.floor.size());
    for (const Position cell : seen.floor.positions()) {
        if (seen.floor[cell] == Floor::star) {
            chart.signs[cell] = {"*", {seen.mode == Mode::stars ? Ink::accent : Ink::faint}};
        }
        for (const Direction side : directions) {
            const Side known = chalk ? known_side(seen, cell, side) : Side::unknown;
            if (known == Side::wall) {
                chart.mark(cell, side) = Chart::Mark::wall;
            } else if (known == Side::open) {
                chart.mark(cell, side) = Chart::Mark::passage;
                chart.signs[cell] = path_sign;
            }
        }
    }
    for (const Position exit : seen.exits) {
        chart.signs[exit] = exit_sign;
    }
    chart.signs[seen.position] = walker_sign;
    return chart;
}

std::vector<Message> counters_of(const View& seen) {
    std::vector<Message> counters;
    if (!seen.finished) {
        counters.push_back(
            Message("maze.screen.position").with("position", position_text(seen.position)));
    }
    // In a maze that scrolls, the exit may be out of sight.
    if (!seen.finished && seen.exits.size() == 1) {
        counters.push_back(
            Message("maze.screen.exit").with("position", position_text(seen.exits.front())));
    }
    if (seen.mode == Mode::stars) {
        counters.push_back(Message("maze.screen.stars")
                               .with("stars", seen.stars)
                               .with("total", seen.stars + seen.stars_left));
    }
    counters.push_back(Message("maze.screen.hits").with("hits", seen.hits));
    return counters;
}

screen::Scene ending_of(const Session<Game>& session, const screen::Look& look) {
    const View& seen = session.state().seen;
    const Review result = review(session.puzzle(), session.state());
    const Chart chart(session.puzzle(), seen.steps, result.shortest);
    screen::Scene scene{chart.draw(std::nullopt, look), counters_of(seen)};
    scene.counters.push_back(Message("maze.screen.par").with("par", result.par));
    const std::vector<Message> rest(result.text.begin() + 1, result.text.end());
    scene.notes = {{result.text.front(), Ink::good},
                   {Message("verbatim").with("text", rest, "list.sentences")},
                   chart.legend(look)};
    return scene;
}

screen::Note note_on_hit(const Step& step, Mode mode) {
    constexpr std::array<SentenceKey, 4> sides{"play.maze.side.left", "play.maze.side.right",
                                               "play.maze.side.up", "play.maze.side.down"};
    return {(mode == Mode::stars ? Message("play.maze.hit") : Message("play.maze.sent_back"))
                .with("side", Message(sides.at(static_cast<std::size_t>(step.direction))))
                .with("position", position_text(step.from)),
            Ink::bad};
}

}  // namespace

Message aim_of(const Puzzle& puzzle) {
    return puzzle.mode == Mode::stars ? Message("play.maze.aim_stars")
                                      : Message("play.maze.aim_exit");
}

screen::Scene scene_of(const Sitting<Game>& sitting, const screen::Look& look) {
    const Session<Game>& session = sitting.session;
    const View& seen = session.state().seen;
    if (seen.finished) {
        return ending_of(session, look);
    }
    Chart chart = chart_of(seen, session.aids().contains(Aid::chalk));
    screen::Scene scene{.counters = counters_of(seen)};
    const std::span<const Step> steps = steps_of(session, sitting.turn);
    for (const Step& step : steps) {
        if (step.hit) {
            chart.mark(step.from, step.direction) = Chart::Mark::hit;
            scene.notes.push_back(note_on_hit(step, seen.mode));
        }
    }
    if (!steps.empty() && steps.back().hit) {
        chart.signs[seen.position].style.ink = Ink::bad;
        if (!way_back(seen).empty()) {
            scene.notes.push_back(
                {look.by_lines ? Message("play.maze.again") : Message("maze.screen.again"),
                 Ink::faint});
        }
    }
    if (const auto& hint = sitting.turn.hint) {
        constexpr std::array arrows{"←", "→", "↑", "↓"};
        chart.signs[neighbour(seen.position, hint->direction)] = {
            arrows.at(static_cast<std::size_t>(hint->direction)), {Ink::accent, true}};
    }
    scene.board = chart.draw(seen.position, look);
    return scene;
}

std::string drawn_call(Game /*game*/, const marking::Case& call, const marking::Fault& fault,
                       const Terminal& terminal) {
    const Walls walls = walls_of(call.arguments.front());
    std::vector<Position> ends;
    for (const marking::Value& argument : call.arguments) {
        if (const std::optional<Position> cell = position_of(argument, walls.size())) {
            ends.push_back(*cell);
        }
    }
    if (ends.empty()) {
        ends.push_back({-1, -1});
    }
    const Puzzle puzzle{walls, ends.front(), {ends.begin() + 1, ends.end()}, Mode::exit};
    const auto route = fault.right_trail.empty() ? std::nullopt : solve(puzzle).path;
    const Chart chart(puzzle, {}, route.value_or(std::vector<Direction>()));
    return printed(chart.draw(std::nullopt, terminal.look()), terminal);
}

}  // namespace marelle::maze
