#include "games/maze/terminal/screen/scene.hpp"

#include "games/maze/terminal/plug.hpp"

namespace marelle::maze {
namespace {

void sign_exits(Chart& chart, const std::vector<Position>& exits) {
    for (const Position exit : exits) {
        chart.signs[exit] = {"S", {Ink::good, true}};
    }
}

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
                chart.signs[cell] = {"·", {Ink::accent}};
            }
        }
    }
    sign_exits(chart, seen.exits);
    chart.signs[seen.position] = walker_sign();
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
    const Chart chart = revealed_chart(session.puzzle(), seen.steps, result.shortest);
    screen::Scene scene{chart.draw(std::nullopt, look), counters_of(seen)};
    scene.counters.push_back(Message("maze.screen.par").with("par", result.par));
    const std::vector<Message> rest(result.text.begin() + 1, result.text.end());
    scene.notes = {{result.text.front(), Ink::good},
                   {Message("verbatim").with("text", rest, "list.sentences")},
                   legend_of(chart, seen.mode, !result.shortest.empty(), look)};
    return scene;
}

}  // namespace

Chart revealed_chart(const Puzzle& puzzle, std::span<const Step> steps,
                     std::span<const Direction> route) {
    Chart chart(puzzle.walls);
    chart.trace(steps);
    Position cell = puzzle.start;
    for (const Direction direction : route) {
        chart.mark(cell, direction) = Chart::Mark::route;
        cell = neighbour(cell, direction);
        chart.signs[cell] = {"•", {Ink::good}};
    }
    if (puzzle.mode == Mode::exit) {
        sign_exits(chart, puzzle.exits);
    }
    chart.signs[puzzle.start] = {"D", {Ink::clue}};
    return chart;
}

screen::Note legend_of(const Chart& chart, Mode mode, bool has_route, const screen::Look& look) {
    std::vector<Message> parts{Message("maze.legend.start")};
    if (mode == Mode::exit) {
        parts.emplace_back("maze.legend.exit");
    }
    if (has_route) {
        parts.emplace_back("maze.legend.route");
    }
    parts.emplace_back("maze.legend.path");
    parts.push_back(Message("maze.legend.hit").with("signs", chart.is_roomy(look) ? "x" : "▌▄"));
    // Each part is kept on one line.
    for (Message& part : parts) {
        part = verbatim(replace_all(look.text(part), " ", "\u00A0"));
    }
    return {Message("verbatim").with("text", parts, "list.comma"), Ink::faint};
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
    if (!steps.empty() && steps.back().hit) {
        const Step& step = steps.back();
        chart.mark(step.from, step.direction) = Chart::Mark::hit;
        chart.signs[seen.position].style.ink = Ink::bad;
        scene.notes.push_back(
            {Message(seen.mode == Mode::stars ? "play.maze.hit" : "play.maze.sent_back")
                 .with("side", Message("play.maze.side." + std::string(name_of(step.direction))))
                 .with("position", position_text(step.from)),
             Ink::bad});
        if (!way_back(seen).empty()) {
            scene.notes.push_back({Message("maze.screen.again"), Ink::faint});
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

}  // namespace marelle::maze
