#include "games/maze/bots/run.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "games/maze/rules/rules.hpp"
#include "games/maze/rules/sides.hpp"
#include "marking/run/verdict.hpp"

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

Message reason_of(const marking::Stop& stop) {
    using marking::StopKind;
    switch (stop.kind) {
        case StopKind::slow:
            return Message("bot.stop.slow");
        case StopKind::missing:
            return Message("bot.stop.missing");
        case StopKind::unwritten:
            return Message("bot.stop.unwritten").with("name", stop.inside);
        case StopKind::input:
            return Message("bot.stop.input");
        case StopKind::memory:
            return Message("bot.stop.memory");
        case StopKind::recursion:
            return Message("bot.stop.recursion");
        case StopKind::exit:
            return Message("bot.stop.exit");
        case StopKind::crash:
            return Message("bot.stop.crash");
        case StopKind::syntax:
            return Message("bot.stop.syntax").with("text", stop.text);
        default:
            return stop.is_limit()
                       ? Message("marking.unjudged").with("cause", explain_limit(stop, ""))
                       : Message("bot.stop.raised").with("text", stop.text);
    }
}

Message reason_of(const Ending& ending, const View& seen) {
    if (!ending.kind) {
        return reason_of(ending.stop);
    }
    switch (*ending.kind) {
        case Ending::Kind::moves:
            return Message("bot.stop.moves").with("count", limits::moves(seen.floor.size()));
        case Ending::Kind::flood:
            return Message("bot.stop.flood");
        case Ending::Kind::letter:
            return Message("bot.stop.letter").with("text", ending.stop.text);
        case Ending::Kind::member:
            return Message("bot.stop.member").with("text", ending.stop.text);
        case Ending::Kind::abandoned:
            return Message("bot.stop.abandoned");
        case Ending::Kind::returned:
        case Ending::Kind::won:
            break;
    }
    return (seen.mode == Mode::stars ? Message("bot.returned.stars") : Message("bot.returned.exit"))
        .with("count", seen.stars_left)
        .with("position", position_text(seen.position));
}

Message error_of(const Ending& ending, const View& seen, std::string_view main) {
    const marking::Stop& stop = ending.stop;
    std::vector<Message> sentences{reason_of(ending, seen)};
    if (!stop.cause.key().empty()) {
        sentences.push_back(stop.cause);
    }
    const Message text = Message("verbatim").with("text", std::move(sentences), "list.sentences");
    if (stop.line == 0) {
        return text;
    }
    return Message("bot.at")
        .with("place", marking::where(stop.file, stop.line, main))
        .with("text", text);
}

marking::Verdict verdict_on(const Ending& ending) {
    using marking::Verdict;
    if (ending.kind == Ending::Kind::returned || ending.kind == Ending::Kind::moves) {
        return Verdict::wrong;
    }
    if (ending.stop.is_limit()) {
        return Verdict::unjudged;
    }
    return ending.stop.kind == marking::StopKind::slow ? Verdict::too_slow : Verdict::raised;
}

}  // namespace

Ending read_ending(const Json& line) {
    constexpr std::array<std::string_view, 6> words{"returned", "won",    "moves",
                                                    "flood",    "letter", "member"};
    // The robot is given room for a call on each cell, and no right bot needs more.
    return {marking::kind_member<Ending::Kind>(line, "stop", words),
            weighed(marking::read_stop(line).value_or(marking::Stop()), true)};
}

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

BotRun score(const Puzzle& puzzle, std::string_view letters, const Ending& ending,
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
        run.verdict = verdict_on(ending);
        run.error = error_of(ending, seen, main);
        run.line = ending.stop.file == main ? ending.stop.line : 0;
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
