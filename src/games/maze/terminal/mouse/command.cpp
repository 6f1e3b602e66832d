#include "games/maze/terminal/mouse/command.hpp"

#include <array>
#include <atomic>
#include <functional>
#include <nlohmann/json.hpp>

#include "games/maze/front/front.hpp"
#include "games/maze/terminal/mouse/drive.hpp"
#include "games/maze/terminal/mouse/show.hpp"
#include "terminal/puzzles.hpp"

namespace marelle::maze::mouse {
namespace {

/// What the command line asks of each run.
struct Orders {
    std::vector<std::string> program;
    Bounds bounds;
    std::optional<int> movements;

    Bounds bounds_for(const Puzzle& puzzle) const {
        return {bounds.ends_at_goal, movements ? *movements : usual_movements(size_of(puzzle)),
                bounds.silence};
    }
};

struct Outcome {
    Ending ending = Ending::exit;
    /// The program's, if it ended by itself.
    int status = 0;
};

Orders orders_of(Arguments& arguments) {
    constexpr int a_day = 86'400;
    Orders orders{.program = arguments.program};
    orders.bounds.ends_at_goal = arguments.one_of("until", {"goal", "end"}).value_or(0) == 0;
    if (const std::optional<int> seconds = arguments.integer("silence", 1, a_day)) {
        orders.bounds.silence = std::chrono::seconds(*seconds);
    }
    orders.movements = arguments.integer("limit", 1, INT32_MAX);
    return orders;
}

Json stats_json(const Stats& stats) {
    Json json;
    for (const Stat& stat : stats.all()) {
        const auto whole = static_cast<std::int64_t>(stat.value);
        json[std::string(stat.name)] =
            static_cast<double>(whole) == stat.value ? Json(whole) : Json(stat.value);
    }
    return json;
}

Message ending_text(const Drive& done, Outcome outcome, const Bounds& bounds) {
    constexpr std::array<SentenceKey, 5> keys{SentenceKey(), "mouse.ended.exit",
                                              "mouse.ended.limit", "mouse.ended.silence",
                                              "mouse.ended.stopped"};
    SentenceKey key = keys.at(static_cast<std::size_t>(outcome.ending));
    if (outcome.ending == Ending::exit && outcome.status != 0) {
        key = "mouse.ended.exit.failed";
    } else if (outcome.ending == Ending::limit && done.movements < bounds.movements) {
        key = "mouse.ended.limit.still";
    }
    return Message(key)
        .with("status", outcome.status)
        .with("count", bounds.movements)
        .with("seconds", bounds.silence.count());
}

Message run_text(const Simulator& simulator, const Route& route, Outcome outcome,
                 const Bounds& bounds) {
    const Drive& done = simulator.drive();
    const Puzzle& puzzle = simulator.puzzle();
    std::vector<Message> sentences{
        (done.reached ? Message("mouse.reached") : Message("mouse.not_reached"))
            .with("cells", done.cells)
            .with("shortest", route.path ? std::ssize(*route.path) : 0)
            .with("turns", done.turns)
            .with("crashes", done.crashes)
            .with("score", json_line(stats_json(simulator.stats())["score"]))};
    if (outcome.ending != Ending::goal) {
        sentences.push_back(ending_text(done, outcome, bounds));
    }
    const Position corner{size_of(puzzle).rows - 1, 0};
    if (!route.path) {
        sentences.emplace_back(SentenceKey("mouse.no_route"));
    } else if (!done.reached && puzzle.start != corner) {
        sentences.push_back(Message("mouse.other_start").with("corner", position_text(corner)));
    }
    return Message("verbatim").with("text", std::move(sentences), "list.sentences");
}

Reply reply_on(const Simulator& simulator, Outcome outcome, const Bounds& bounds,
               const Source& source) {
    const Drive& done = simulator.drive();
    const Route route = solve(simulator.puzzle());
    const std::string text = run_text(simulator, route, outcome, bounds).text(source.language());
    const Exit status = done.reached ? Exit::done : Exit::no;
    if (!source.terminal->json()) {
        const std::string rank = source.index > 1 ? " #" + std::to_string(source.index) : "";
        const Message line =
            Message("mouse.line").with("file", source.file + rank).with("text", text);
        return {line.text(source.language()) + '\n', status};
    }
    Json json;
    json["reached"] = done.reached;
    json["cells"] = done.cells;
    json["turns"] = done.turns;
    json["crashes"] = done.crashes;
    json["shortest"] = route.path ? Json(route.path->size()) : Json();
    json["stats"] = stats_json(simulator.stats());
    json["ended"] = name_of(outcome.ending);
    json["text"] = text;
    return {source.line(json), status};
}

Result<Reply> run_unseen(const Puzzle& puzzle, const Source& source, const Orders& orders) {
    return Partner::start(orders.program).map([&](const std::unique_ptr<Partner>& program) {
        Simulator simulator(puzzle);
        const Bounds bounds = orders.bounds_for(puzzle);
        const Ending ending = drive(simulator, *program, bounds, {});
        return reply_on(simulator, {ending, program->finish()}, bounds, source);
    });
}

Result<Exit> run_watched(const Picked<Puzzle>& picked, const Orders& orders, Terminal& terminal) {
    Simulator simulator(picked.puzzle);
    Show show(simulator, terminal);
    return Partner::start(orders.program, show.errors()).map([&](const auto& program) {
        const Bounds bounds = orders.bounds_for(picked.puzzle);
        const Ending ending =
            drive(simulator, *program, bounds, std::bind_front(&Show::watch, &show));
        const Outcome outcome{ending, program->finish()};
        const Message text = run_text(simulator, solve(picked.puzzle), outcome, bounds);
        show.close(ending == Ending::stopped ? std::nullopt : std::optional(text));
        const Reply reply = reply_on(simulator, outcome, bounds, picked.source);
        terminal.write(reply.output);
        return Terminal::interrupted() ? Exit::interrupted : reply.status;
    });
}

Result<Exit> run_mouse(Arguments& arguments, Terminal& terminal) {
    const Orders orders = orders_of(arguments);
    if (arguments.has("watch")) {
        if (arguments.operands.size() > 1) {
            return fail(Message("mouse.watch.one"));
        }
        return one_puzzle(Game{}, arguments, terminal).and_then([&](const Picked<Puzzle>& picked) {
            return check_sides(size_of(picked.puzzle), 1, marelle::limits::play_side).and_then([&] {
                return run_watched(picked, orders, terminal);
            });
        });
    }
    // A mouse may keep a file, and two would mix what they print.
    arguments.set_defaults("jobs=1");
    std::atomic<bool> cannot_start = false;
    return answer_each(Game{}, arguments, terminal, [&](const Puzzle& puzzle, const Source& from) {
        if (cannot_start) {
            return Reply();
        }
        const Result<Reply> reply = run_unseen(puzzle, from, orders);
        return reply ? *reply : cannot_start.exchange(true) ? Reply() : refusal(reply.error());
    });
}

}  // namespace

Command command() {
    const OptionList own{{"until", "goal|end", "option.until"},
                         {"watch", "", "option.watch.mouse"},
                         {"limit", "N", "option.limit"},
                         {"silence", "SECONDS", "option.silence"},
                         {"jobs", "N", "option.jobs.mouse"}};
    OptionList reading = reading_options(profile_of(Game{}));
    std::erase_if(reading, [](const Option& option) { return option.name == "mode"; });
    return {"maze mouse",
            "command.maze.mouse",
            "FILE… -- COMMAND…",
            own + reading,
            "marelle maze mouse maze.txt -- python3 mouse.py",
            run_mouse};
}

}  // namespace marelle::maze::mouse
