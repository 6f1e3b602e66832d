#include "games/maze/bots/run.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "games/maze/rules/rules.hpp"
#include "games/maze/rules/sides.hpp"
#include "marking/run/stops.hpp"

namespace marelle::maze::bots {
namespace {

/// Plays `letters` on `seen`, and shows `take` each step, with what was known of its side before.
template <class Take>
void walk(const Puzzle& puzzle, View& seen, std::string_view letters, const Take& take) {
    const std::string alphabet = to_letters(directions);
    for (const char letter : letters.substr(0, limits::moves(size_of(puzzle)))) {
        const std::size_t rank = alphabet.find(letter);
        if (rank != std::string::npos && !seen.finished) {
            const Side before = known_side(seen, seen.position, directions.at(rank));
            take(take_step(puzzle.walls, seen, directions.at(rank)), before);
        }
    }
}

Message reason_of(const marking::Event& ending, const View& seen) {
    if (is_among(ending.stop, "returned won")) {
        return Message(seen.mode == Mode::stars ? "bot.returned.stars" : "bot.returned.exit")
            .with("count", seen.stars_left)
            .with("position", position_text(seen.position));
    }
    const bool is_known = is_among(ending.stop,
                                   "moves slow flood letter member missing unwritten input memory "
                                   "recursion exit crash module syntax abandoned");
    return Message("bot.stop." + (is_known ? ending.stop : "raised"))
        .with("text", ending.text)
        .with("name", ending.inside)
        .with("count", limits::moves(seen.floor.size()));
}

Message error_of(const marking::Event& ending, const View& seen, std::string_view main) {
    std::vector<Message> sentences{reason_of(ending, seen)};
    if (!ending.cause.key().empty()) {
        sentences.push_back(ending.cause);
    }
    const Message text = Message("verbatim").with("text", std::move(sentences), "list.sentences");
    if (ending.line == 0) {
        return text;
    }
    return Message("bot.at").with("place", where(ending, main)).with("text", text);
}

}  // namespace

int limits::moves(Size size) {
    // Where each hit sends the bot back, the moves grow as the square of the cells.
    return static_cast<int>(
        std::min<std::size_t>(size.area() * (size.area() + 100), marelle::limits::moves));
}

int limits::steps(Size size) {
    return std::max(1'000'000, 50'000 * static_cast<int>(size.area()));
}

marking::Machine machine_of(const Puzzle& puzzle) {
    const Size size = size_of(puzzle);
    const auto state_of = [size](Position cell) { return static_cast<int>(size.index_of(cell)); };
    marking::Machine machine{to_letters(directions), state_of(puzzle.start)};
    View seen = first_state(puzzle)->seen;
    for (const Position cell : Positions(size)) {
        for (const Direction side : directions) {
            seen.position = cell;
            const Step step = take_step(puzzle.walls, seen, side);
            machine.answers.push_back(2 * state_of(step.to) + (step.hit ? 1 : 0));
        }
    }
    return machine;
}

std::vector<Step> steps_of(const Puzzle& puzzle, std::string_view letters) {
    std::vector<Step> steps;
    View seen = first_state(puzzle)->seen;
    walk(puzzle, seen, letters, [&steps](const Step& step, Side) { steps.push_back(step); });
    return steps;
}

BotRun score(const Puzzle& puzzle, std::string_view letters, const marking::Event& ending,
             std::string_view main) {
    BotRun run;
    View seen = first_state(puzzle)->seen;
    std::vector<Direction> moves;
    walk(puzzle, seen, letters, [&](const Step& step, Side before) {
        moves.push_back(step.direction);
        if (before == Side::wall && run.first_repeat == 0) {
            run.first_repeat = static_cast<int>(moves.size());
        }
    });
    run.moves = to_letters(moves);
    run.hits = seen.hits;
    run.finished = seen.finished;
    if (!run.finished) {
        run.stop = ending.stop;
        run.error = error_of(ending, seen, main);
        run.line = ending.file == main ? ending.line : 0;
    }
    return run;
}

Json run_json(const BotRun& run, Language language) {
    Json json;
    json["moves"] = run.moves;
    json["hits"] = run.hits;
    json["finished"] = run.finished;
    if (!run.finished) {
        json["error"] = run.error.text(language);
    }
    if (run.line > 0) {
        json["line"] = run.line;
    }
    return json;
}

}  // namespace marelle::maze::bots
