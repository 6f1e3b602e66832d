#include "games/maze/front/front.hpp"

namespace marelle::maze {
namespace {

constexpr std::array algorithms{Algorithm::backtracker, Algorithm::wilson, Algorithm::kruskal};

std::optional<Position> position_given(Arguments& arguments, std::string_view name) {
    const std::optional<std::string> text = arguments.text(name);
    if (!text) {
        return std::nullopt;
    }
    const std::vector<std::string_view> parts = split(*text, ',');
    const std::int64_t x = to_integer(trim(parts.front())).value_or(-1);
    const std::int64_t y = to_integer(trim(parts.back())).value_or(-1);
    if (parts.size() != 2 || std::min(x, y) < 0 || std::max(x, y) > INT32_MAX) {
        arguments.blame(name, Message("usage.position"));
        return std::nullopt;
    }
    return Position{static_cast<int>(y), static_cast<int>(x)};
}

}  // namespace

Choices choices_of(Arguments& arguments) {
    const auto symbols = [&](std::string_view name) { return arguments.text(name).value_or(""); };
    return {position_given(arguments, "start"),
            position_given(arguments, "exit"),
            arguments.choice("mode", modes),
            {symbols("wall"), symbols("floor"), symbols("start-mark"), symbols("exit-mark")}};
}

std::span<const Step> steps_of(const Session<Game>& session, const Turn<Game>& turn) {
    const std::span<const Step> steps = session.state().seen.steps;
    return steps.subspan(std::min(turn.before.seen.steps.size(), steps.size()));
}

Profile profile_of(Game /*game*/) {
    return {.making = {{"algorithm", "backtracker|wilson|kruskal"}, {"loops", "PERCENT"}},
            .variant = {{"mode", "stars|exit"}, {"start", "X,Y"}, {"exit", "X,Y"}},
            .reading = {{"wall", "SYMBOLS"},
                        {"floor", "SYMBOLS"},
                        {"start-mark", "SYMBOL"},
                        {"exit-mark", "SYMBOL"}},
            // The usual size for a game is too easy once its walls are drawn.
            .sheet_side = 12,
            // A sheet asks for the way to the exit, so that is the game that its code opens.
            .sheet_defaults = "mode=exit",
            .walks = true,
            .has_secret = true};
}

void read_own_options(Wanted<Game>& wanted, Arguments& arguments) {
    const Choices choices = choices_of(arguments);
    Params& params = wanted.params;
    params.mode = choices.mode.value_or(params.mode);
    params.start = choices.start;
    params.exit = choices.exit;
    params.algorithm = arguments.choice("algorithm", algorithms).value_or(params.algorithm);
    params.loops = arguments.integer("loops", 0, 100);
    if (!wanted.number) {
        return;
    }
    arguments.forbid({"algorithm", "loops"}, "--number");
    // One entry of the library serves both modes.
    wanted.adapt = [ends = Choices{params.start, params.exit, params.mode}](Puzzle entry) {
        return with_usual_ends(map_of(std::move(entry)), ends).and_then([](Puzzle chosen) {
            return start(chosen).map([&chosen](const State&) { return std::move(chosen); });
        });
    };
}

Reader<Puzzle> reader_of(Game /*game*/, Arguments& arguments, std::optional<std::uint64_t> seed) {
    return reader(choices_of(arguments), seed);
}

Puzzle essence(const Puzzle& puzzle) {
    return {puzzle.walls, {0, 0}, {{1, 1}}};
}

Result<void> obey_own_word(Session<Game>& session, std::string_view name, Turn<Game>& /*turn*/) {
    if (name == "chalk") {
        session.toggle_aid(chalk_aid);
        return {};
    }
    const std::vector<Direction> way = way_back(session.state().seen);
    Result<void> walked =
        way.empty() ? Result<void>(fail(Message("turn.no_way_back"))) : Result<void>();
    for (std::size_t step = 0; walked && step < way.size() && !session.is_over(); ++step) {
        walked = session.make(way[step]);
    }
    return walked;
}

}  // namespace marelle::maze
