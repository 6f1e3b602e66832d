#include "cli/options.hpp"

#include <random>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"

namespace marelle::cli {
namespace {

std::optional<Position> maze_position(Arguments& arguments, std::string_view name) {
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

maze::Choices maze_choices(Arguments& arguments) {
    return {maze_position(arguments, "start"), maze_position(arguments, "exit"),
            arguments.choice("mode", protocol::maze_modes)};
}

/// French screens and sheets name the levels in French, so those names are taken too.
std::optional<Level> level_of(Arguments& arguments) {
    const std::string text = lower_case(arguments.text("level").value_or(""));
    for (const Level level : protocol::generated_levels) {
        if (text == level_message(level).text(Language::french)) {
            return level;
        }
    }
    return arguments.choice("level", protocol::generated_levels);
}

cheese::Rules cheese_rules(const Arguments& arguments) {
    return {arguments.has("count-start"), arguments.has("minimise")};
}

}  // namespace

OptionList making_options(protocol::GameId game) {
    const std::string_view levels =
        game == protocol::GameId::binero ? "easy|medium|hard|expert" : "easy|medium|hard";
    OptionList options{{"size", "N"},     {"rows", "R"},   {"columns", "C"},
                       {"level", levels}, {"number", "N"}, {"seed", "N"}};
    if (game == protocol::GameId::maze) {
        return options +
               OptionList{{"algorithm", "backtracker|wilson|kruskal"}, {"loops", "PERCENT"}};
    }
    return options;
}

OptionList variant_options(protocol::GameId game) {
    if (game == protocol::GameId::binero) {
        return {{"allow-duplicates"}};
    }
    if (game == protocol::GameId::maze) {
        return {{"mode", "stars|exit"}, {"start", "X,Y"}, {"exit", "X,Y"}};
    }
    return {{"count-start"}, {"minimise"}};
}

OptionList reading_options(protocol::GameId game) {
    const OptionList binero{{"spaces", "empty|separate"}, {"layout", "grid|lines"}};
    return variant_options(game) + (game == protocol::GameId::binero ? binero : OptionList{}) +
           OptionList{{"pick", "N|NAME"}};
}

std::vector<std::string_view> making_names() {
    return {"size", "rows", "columns", "level", "number", "algorithm", "loops", "starter"};
}

std::uint64_t seed_of(Arguments& arguments) {
    const std::optional<std::string> text = arguments.text("seed");
    if (!text) {
        return std::random_device()();
    }
    const std::optional<std::uint64_t> seed = protocol::to_seed(*text);
    if (!seed) {
        arguments.blame("seed", Message("usage.seed"));
    }
    return seed.value_or(0);
}

std::optional<Size> size_of(Arguments& arguments) {
    // Each game then says what its own limits are.
    const auto side = [&arguments](std::string_view name) -> std::optional<int> {
        const std::int64_t cells = to_integer(trim(arguments.text(name).value_or(""))).value_or(-1);
        if (cells >= 0 && cells <= INT32_MAX) {
            return static_cast<int>(cells);
        }
        if (arguments.has(name)) {
            arguments.blame(name, Message("usage.side"));
        }
        return std::nullopt;
    };
    const std::optional<int> both = side("size");
    const std::optional<int> rows = side("rows");
    const std::optional<int> columns = side("columns");
    if (both) {
        arguments.forbid({"rows", "columns"}, "--size");
        return Size{*both, *both};
    }
    if (!rows && !columns) {
        return std::nullopt;
    }
    return Size{rows ? *rows : *columns, columns ? *columns : *rows};
}

protocol::Wanted wanted_of(protocol::GameId game, Arguments& arguments) {
    const std::optional<Size> size = size_of(arguments);
    protocol::Wanted wanted{protocol::params_for(game, size, level_of(arguments)),
                            seed_of(arguments), arguments.integer("number", 1, INT32_MAX)};
    wanted.cheese_rules = cheese_rules(arguments);
    if (wanted.number) {
        arguments.forbid({"algorithm", "loops", "allow-duplicates"}, "--number");
    }
    if (auto* grid = std::get_if<binero::Params>(&wanted.params)) {
        grid->allow_duplicates = arguments.has("allow-duplicates");
    } else if (auto* map = std::get_if<maze::Params>(&wanted.params)) {
        const maze::Choices choices = maze_choices(arguments);
        map->mode = choices.mode.value_or(map->mode);
        map->start = choices.start;
        map->exit = choices.exit;
        map->algorithm =
            arguments.choice("algorithm", protocol::maze_algorithms).value_or(map->algorithm);
        map->loops = arguments.integer("loops", 0, 100);
    }
    return wanted;
}

protocol::ReadOptions read_options_of(Arguments& arguments) {
    protocol::ReadOptions options;
    options.binero.allow_duplicates = arguments.has("allow-duplicates");
    if (const auto spaces = arguments.one_of("spaces", {"empty", "separate"})) {
        options.binero.spaces = *spaces == 0 ? binero::Spaces::empty : binero::Spaces::separate;
    }
    if (const auto layout = arguments.one_of("layout", {"grid", "lines"})) {
        options.binero.long_lines =
            *layout == 0 ? binero::LongLines::grid : binero::LongLines::lines;
    }
    options.maze = maze_choices(arguments);
    options.cheese = cheese_rules(arguments);
    return options;
}

Result<protocol::GameId> game_named(std::string_view name) {
    if (const std::optional<protocol::GameId> game = protocol::named(protocol::game_ids, name)) {
        return *game;
    }
    return fail(Message("usage.game").with("text", excerpt(name)));
}

}  // namespace marelle::cli
