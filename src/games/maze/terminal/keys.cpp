#include "games/maze/terminal/chart.hpp"
#include "games/maze/terminal/plug.hpp"
#include "screen/stepper.hpp"

namespace marelle::maze {
namespace {

struct Recording {
    Message whose;
    std::vector<Step> steps;
    /// How it ends.
    Message outcome;
};

/// That of an explorer, or the player's for the rank after the last of them.
Recording recording_of(std::size_t rank, const Puzzle& puzzle, const std::vector<Step>& own) {
    constexpr std::array<SentenceKey, 4> keys{"maze.replay.flood", "maze.replay.depth",
                                              "maze.replay.wall", "maze.replay.own"};
    const Message whose(keys.at(rank));
    if (rank == explorers.size()) {
        return {whose, own};
    }
    const Explorer explorer = explorers.at(rank);
    Result<Exploration> run =
        explorer == Explorer::flood ? explore_as_par(puzzle) : explore(puzzle, explorer);
    if (!run) {
        return {whose, {}, run.error().message};
    }
    return {whose, std::move(run->steps), run->text};
}

screen::Scene replay_scene(const Puzzle& puzzle, const Recording& recording,
                           const screen::Stepper& stepper, const screen::Look& look) {
    const auto steps = std::span(recording.steps).first(static_cast<std::size_t>(stepper.rank));
    const Position here = steps.empty() ? puzzle.start : steps.back().to;
    Chart chart(puzzle, steps);
    chart.signs[here] = walker_sign;
    const auto hits = std::count_if(steps.begin(), steps.end(), [](Step step) { return step.hit; });
    screen::Scene scene{
        chart.draw(here, look),
        {Message("screen.step").with("rank", stepper.rank).with("count", stepper.last),
         Message("maze.screen.hits").with("hits", hits)},
        {{recording.whose}, chart.legend(look)}};
    if (stepper.rank == stepper.last && !recording.outcome.key().empty()) {
        scene.notes.insert(scene.notes.begin() + 1, {recording.outcome, Ink::accent});
    }
    return scene;
}

/// Replays, on the revealed maze, the run that sets par, then at will the other explorers and the
/// player's `own` steps.
void show_replays(const Puzzle& puzzle, const std::vector<Step>& own, Terminal& terminal) {
    screen::Stepper stepper{.delay = screen::Milliseconds(160)};
    Recording recording;
    std::size_t shown = 0;
    const auto show_next = [&](const screen::Key&) {
        recording = recording_of(shown++ % (explorers.size() + 1), puzzle, own);
        stepper.last = static_cast<int>(recording.steps.size());
        stepper.go_to(0, true);
    };
    const screen::Draw draw = [&](const screen::Look& look) {
        return screen::Page{
            Message("maze.replay.title"), replay_scene(puzzle, recording, stepper, look),
            stepper.keys() + screen::Bindings{{"maze.keys.other_explorer", "tab e", show_next}}};
    };
    show_next({});
    for (auto event = screen::Event::key; event != screen::Event::leave;) {
        event = run_page(draw, terminal, stepper.wait());
        if (event == screen::Event::tick) {
            stepper.go_to(stepper.rank + 1, true);
        }
    }
}

}  // namespace

screen::Bindings keys_of(Sitting<Game>& sitting) {
    const Session<Game>& session = sitting.session;
    const auto replay = [&](const screen::Key&) {
        show_replays(session.puzzle(), session.state().seen.steps, sitting.terminal);
    };
    const auto walk = [&](const screen::Key& key) {
        sitting.play(direction_of(key, session.state().seen.position));
    };
    if (session.is_over()) {
        // One step too many to the left must not close the result.
        return {{"maze.keys.replay", "e enter", replay},
                {"keys.scroll", "left up down right z q s d", {}, 0}};
    }
    screen::Bindings keys{{"maze.keys.walk", screen::walking_keys, walk, 4},
                          {"maze.keys.chalk", "c", sitting.playing("chalk")}};
    if (session.puzzle().mode == Mode::exit) {
        keys.push_back({"maze.keys.again", "space", sitting.playing("again")});
    }
    return keys;
}

}  // namespace marelle::maze
