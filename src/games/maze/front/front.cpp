#include "games/maze/front/front.hpp"

#include "games/maze/front/week.hpp"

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

std::string variant_of(const Puzzle& puzzle) {
    return "mode=" + std::string(name_of(puzzle.mode));
}

Result<void> obey_chalk(Session<Game>& session, Turn<Game>& /*turn*/,
                        const Progress& /*progress*/) {
    session.toggle_aid(Aid::chalk);
    return {};
}

Result<void> obey_again(Session<Game>& session, Turn<Game>& /*turn*/,
                        const Progress& /*progress*/) {
    const std::vector<Direction> way = way_back(session.state().seen);
    Result<void> walked =
        way.empty() ? Result<void>(fail(Message("turn.no_way_back"))) : Result<void>();
    for (std::size_t step = 0; walked && step < way.size() && !session.is_over(); ++step) {
        walked = session.make(way[step]);
    }
    return walked;
}

std::int64_t hits_of(const Session<Game>& session) {
    return session.state().seen.hits;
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
    return {.making = {{"algorithm", "backtracker|wilson|kruskal", "option.algorithm"},
                       {"loops", "PERCENT", "option.loops"}},
            .variant = {{"mode", "stars|exit", "option.mode"},
                        {"start", "X,Y", "option.start"},
                        {"exit", "X,Y", "option.exit"}},
            .reading = {{"wall", "SYMBOLS", "option.wall"},
                        {"floor", "SYMBOLS", "option.floor"},
                        {"start-mark", "SYMBOL", "option.start-mark"},
                        {"exit-mark", "SYMBOL", "option.exit-mark"}},
            // The usual size for a game is too easy once its walls are drawn.
            .sheet_side = 12,
            // A sheet asks for the way to the exit, so that is the game that its code opens.
            .sheet_defaults = "mode=exit",
            .moves_help = "play.maze.moves",
            .words_help = "play.maze.words",
            .walks = true,
            .has_secret = true,
            .week = week,
            .result = "game.result.maze"};
}

const Hooks<Game>& hooks_of(Game /*game*/) {
    static const Hooks<Game> hooks{
        .words = {{"chalk craie", obey_chalk}, {"again encore", obey_again}},
        .operations = own_operations(),
        .read_options = read_own_options,
        .variant_of = variant_of,
        .essence =
            [](const Puzzle& puzzle) {
                return Puzzle{puzzle.walls, {0, 0}, {{1, 1}}};
            },
        .add_animation = add_animation,
        .faults = hits_of};
    return hooks;
}

Reader<Puzzle> reader_of(Game /*game*/, Arguments& arguments, std::optional<std::uint64_t> seed) {
    return reader(choices_of(arguments), seed);
}

}  // namespace marelle::maze
