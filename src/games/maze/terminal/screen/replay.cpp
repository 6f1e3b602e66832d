#include "games/maze/terminal/screen/replay.hpp"

#include "games/maze/front/front.hpp"
#include "games/maze/terminal/screen/scene.hpp"
#include "screen/stepper.hpp"

namespace marelle::maze {
namespace {

struct Recording {
    /// Its sentence `maze.replay.NAME` says whose it is.
    std::string_view name;
    std::vector<Step> steps;
    /// How it ends.
    Message outcome;
};

/// That of an explorer, or the player's for the rank after the last of them.
Recording recording_of(std::size_t rank, const Puzzle& puzzle, const std::vector<Step>& own) {
    if (rank == explorers.size()) {
        return {"own", own};
    }
    const Explorer explorer = explorers.at(rank);
    Result<Exploration> run =
        explorer == Explorer::flood ? explore_as_par(puzzle) : explore(puzzle, explorer);
    if (!run) {
        return {name_of(explorer), {}, run.error().message};
    }
    return {name_of(explorer), std::move(run->steps), run->text};
}

screen::Page replay_page(const Puzzle& puzzle, const Recording& recording,
                         const screen::Stepper& stepper, const screen::Look& look) {
    const auto steps = std::span(recording.steps).first(static_cast<std::size_t>(stepper.rank));
    const Position here = steps.empty() ? puzzle.start : steps.back().to;
    Chart chart = revealed_chart(puzzle, steps);
    chart.signs[here] = walker_sign();
    const auto hits = std::count_if(steps.begin(), steps.end(), [](Step step) { return step.hit; });
    screen::Scene scene{
        chart.draw(here, look),
        {Message("screen.step").with("rank", stepper.rank).with("count", stepper.last),
         Message("maze.screen.hits").with("hits", hits)},
        {{Message("maze.replay." + std::string(recording.name))},
         legend_of(chart, puzzle.mode, false, look)}};
    if (stepper.rank == stepper.last && !recording.outcome.key().empty()) {
        scene.notes.insert(scene.notes.begin() + 1, {recording.outcome, Ink::accent});
    }
    return {Message("maze.replay.title"), std::move(scene),
            screen::Stepper::keys() + screen::Bindings{{"maze.keys.other_explorer", "tab e"}}};
}

}  // namespace

void show_replays(const Puzzle& puzzle, const std::vector<Step>& own, screen::Stage& stage) {
    screen::Stepper stepper{.delay = screen::Milliseconds(160)};
    for (std::size_t rank = 0;; rank = (rank + 1) % (explorers.size() + 1)) {
        const Recording recording = recording_of(rank, puzzle, own);
        stepper = {0, static_cast<int>(recording.steps.size()), stepper.delay, true};
        const screen::Draw draw = [&](const screen::Look& look) {
            return replay_page(puzzle, recording, stepper, look);
        };
        for (screen::Action action; action.name != "maze.keys.other_explorer";) {
            action = stage.next(draw, stepper.wait());
            if (action.name == screen::leave) {
                return;
            }
            stepper.obey(action);
        }
    }
}

}  // namespace marelle::maze
