#include <nlohmann/json.hpp>

#include "games/maze/front/json.hpp"
#include "games/maze/terminal/arena/command.hpp"
#include "games/maze/terminal/chart.hpp"
#include "games/maze/terminal/classic.hpp"
#include "games/maze/terminal/mouse/command.hpp"
#include "games/maze/terminal/plug.hpp"

namespace marelle::maze {
namespace {

/// A line of JSON with the walls first. They are written as text: the tree of a 2,000×2,000 maze
/// would take 275 MB.
std::string with_walls(const Walls& walls, std::string_view line) {
    std::string text = R"({"walls":[)";
    for (const Position cell : Positions(walls.size())) {
        text += cell.column > 0 ? ",\"" : cell.row > 0 ? "],[\"" : "[\"";
        text.append(cell_text(walls, cell)).push_back('"');
    }
    return text.append("]],").append(line.substr(1));
}

void add_ends(Json& json, const Puzzle& puzzle) {
    json["start"] = xy(puzzle.start);
    json["exit"] = puzzle.exits.empty() ? Json() : xy(puzzle.exits.front());
    json["exits"] = xys(puzzle.exits);
}

std::string letters_of(std::span<const Step> steps) {
    std::string letters;
    for (const Step& step : steps) {
        letters += to_text(Move(step.direction));
    }
    return letters;
}

Reply solve_maze(const Puzzle& puzzle, const Source& source) {
    const Terminal& terminal = *source.terminal;
    const Route route = solve(puzzle);
    const Exit status = route.path ? Exit::done : Exit::no;
    if (terminal.json()) {
        Json json;
        json["width"] = size_of(puzzle).columns;
        json["height"] = size_of(puzzle).rows;
        add_ends(json, puzzle);
        json["shortest"] = route.path ? Json(route.path->size()) : Json();
        json["path"] = route.path ? Json(to_letters(*route.path)) : Json();
        json["reachable"] = route.reachable;
        return {source.line(json), status};
    }
    const std::vector<Direction> path = route.path.value_or(std::vector<Direction>());
    const Message text = (route.path ? Message("solve.route") : Message("solve.no_route"))
                             .with("start", position_text(puzzle.start))
                             .with("count", static_cast<std::int64_t>(path.size()))
                             .with("moves", to_letters(path))
                             .with("reachable", route.reachable)
                             .with("cells", static_cast<std::int64_t>(size_of(puzzle).area()));
    const std::string drawing =
        fits_a_screen(size_of(puzzle))
            ? printed(Chart(puzzle, {}, path).draw(std::nullopt, terminal.look()), terminal)
            : "";
    return {source.heading() + drawing + terminal.text(text) + "\n", status};
}

/// Tells a player who gave `--exit` and no `--mode` that a maze in this `mode` has no exit.
void warn_of_unused_exit(Mode mode, const Arguments& arguments, Terminal& terminal) {
    if (mode == Mode::stars && arguments.has("exit") && !arguments.has("mode")) {
        terminal.warn({Message("play.exit_unused")});
    }
}

/// The map that the command line gives. Its start is left out unless a file, the library or the day
/// fixes it, so that the console asks for it.
Result<Map> map_to_play(Arguments& arguments, Terminal& terminal) {
    if (arguments.operands.empty()) {
        return puzzle_to_play(Game{}, arguments, terminal).map([&arguments](const Puzzle& puzzle) {
            if (arguments.has("daily")) {
                return map_of(puzzle);
            }
            return arguments.has("number") ? Map{puzzle.walls, puzzle.start, puzzle.exits}
                                           : Map{puzzle.walls};
        });
    }
    forbid_making(profile_of(Game{}), arguments, "FILE");
    const Reader<Map> read = [choices = choices_of(arguments)](Input& input,
                                                               const Sink<Map>& sink) {
        return read_maps(input, sink, choices);
    };
    return read_one(read, arguments, terminal).map([](Picked<Map> picked) {
        return std::move(picked.puzzle);
    });
}

Result<Exit> play_classic(Arguments& arguments, Terminal& terminal) {
    arguments.forbid({"chalk"}, "--classic");
    classic::Console console{terminal, Random(seed_of(arguments)), choices_of(arguments)};
    const std::optional<Size> size = size_of(arguments);
    const bool in_library = size && size->rows == size->columns &&
                            check_sides(*size, classic::smallest_size, classic::largest_size);
    const bool describes_map = arguments.has("level") || arguments.has("number") ||
                               arguments.has("algorithm") || arguments.has("loops");
    const bool is_daily = arguments.has("daily");
    if (describes_map && !is_daily && !size && arguments.operands.empty() && arguments.check()) {
        const std::optional<int> side = classic::ask_size(terminal);
        if (!side) {
            return Exit::done;
        }
        arguments.set("size", std::to_string(*side));
    }
    if (!arguments.operands.empty() || is_daily || describes_map || (size && !in_library)) {
        Result<Map> map = map_to_play(arguments, terminal);
        if (!map) {
            return fail(map.error());
        }
        console.map = std::move(*map);
    } else if (size) {
        console.size = size->rows;
    }
    const auto mode = console.map ? console.map->mode : std::nullopt;
    warn_of_unused_exit(mode.value_or(Mode::stars), arguments, terminal);
    return arguments.check().and_then([&console] { return classic::play(console); });
}

Result<Exit> run_play_command(Arguments& arguments, Terminal& terminal) {
    if (arguments.has("classic") && !terminal.json()) {
        return play_classic(arguments, terminal);
    }
    const Aids aids = arguments.has("chalk") ? Aids{Aid::chalk} : Aids{};
    return puzzle_to_play(Game{}, arguments, terminal).and_then([&](const Puzzle& puzzle) {
        warn_of_unused_exit(puzzle.mode, arguments, terminal);
        return play_puzzle(Game{}, puzzle, aids, arguments, terminal);
    });
}

Result<Exit> run_solve(Arguments& arguments, Terminal& terminal) {
    return answer_each(Game{}, arguments, terminal, solve_maze);
}

Json ends_and_mode(const Puzzle& puzzle) {
    Json json;
    add_ends(json, puzzle);
    json["mode"] = name_of(puzzle.mode);
    return json;
}

Result<Exit> run_generate(Arguments& arguments, Terminal& terminal) {
    const std::optional<Format> format = arguments.choice("format", written_formats);
    if (format == Format::num && !terminal.json() &&
        (arguments.has("start") || arguments.has("exit"))) {
        terminal.warn({Message("maze.file.no_ends")});
    }
    return generate_each(Game{}, arguments, terminal, [&](const Puzzle& puzzle, auto seed) {
        if (terminal.json()) {
            Json json = ends_and_mode(puzzle);
            add_making(json, puzzle.label, seed, to_code(puzzle));
            return with_walls(puzzle.walls, json_line(json) + '\n');
        }
        // A format is asked for to feed another program, which may know nothing of comments.
        return (format ? "" : comment_on(puzzle, terminal)) +
               write(puzzle, format.value_or(Format::lists));
    });
}

Result<Exit> show_exploration(const Puzzle& puzzle, const Source& source, Explorer explorer,
                              Terminal& terminal) {
    const Result<Exploration> done = explore(puzzle, explorer, source.progress);
    if (!done) {
        return fail(in_file(source.file, done.error()));
    }
    if (terminal.json()) {
        terminal.write(source.line({{"explorer", name_of(explorer)},
                                    {"moves", letters_of(done->steps)},
                                    {"hits", done->hits},
                                    {"finished", done->finished},
                                    {"text", terminal.text(done->text)}}));
    } else {
        if (fits_a_screen(size_of(puzzle))) {
            const Chart chart(puzzle, done->steps);
            print_scene(
                {chart.draw(std::nullopt, terminal.look()), {}, {chart.legend(terminal.look())}},
                terminal);
        }
        terminal.say(done->text);
        terminal.say(Message("explore.moves").with("moves", letters_of(done->steps)));
    }
    return done->finished ? Exit::done : Exit::no;
}

Result<Exit> run_explore(Arguments& arguments, Terminal& terminal) {
    const Explorer explorer = arguments.choice("explorer", explorers).value_or(Explorer::flood);
    return one_puzzle(Game{}, arguments, terminal).and_then([&](const Picked<Puzzle>& picked) {
        return show_exploration(picked.puzzle, picked.source, explorer, terminal);
    });
}

Result<Exit> run_convert(Arguments& arguments, Terminal& terminal) {
    const Format format = arguments.choice("format", written_formats).value_or(Format::lists);
    return one_puzzle(Game{}, arguments, terminal).map([&](const Picked<Puzzle>& picked) {
        const Puzzle& puzzle = picked.puzzle;
        if (const std::optional<Message> lost = lost_in(puzzle, format)) {
            terminal.warn({*lost});
        }
        std::string text = write(puzzle, format);
        if (terminal.json()) {
            Json json = ends_and_mode(puzzle);
            json["format"] = name_of(format);
            json["text"] = std::move(text);
            text = with_walls(puzzle.walls, picked.source.line(json));
        }
        terminal.write(text);
        return Exit::done;
    });
}

}  // namespace

std::vector<Command> commands_of(Game game) {
    const OptionList making = making_options(profile_of(game));
    const OptionList reading = reading_options(profile_of(game));
    const OptionList format{{"format", "lists|posts|num|blocks", "option.format"}};
    const OptionList jobs{jobs_option};
    return {
        {"maze play", "command.maze.play", "[FILE]",
         making + OptionList{{"chalk", "", "option.chalk"}, {"classic", "", "option.classic"}} +
             reading,
         "marelle maze play --size 6 --mode exit --chalk", run_play_command},
        {"maze solve", "command.maze.solve", "FILE…", reading + jobs, "marelle maze solve maze.txt",
         run_solve},
        {"maze generate", "command.maze.generate", "",
         making + profile_of(game).variant + format + batch_options(),
         "marelle maze generate --size 12 --algorithm kruskal --loops 10 --format posts",
         run_generate},
        {"maze explore", "command.maze.explore", "FILE",
         OptionList{{"explorer", "flood|depth|wall", "option.explorer"}} + reading,
         "marelle maze explore maze.txt --explorer flood --mode exit", run_explore},
        {"maze convert", "command.maze.convert", "FILE", format + reading,
         "marelle maze convert maze.txt --format posts", run_convert},
        bots::command(),
        mouse::command(),
    };
}

std::vector<MenuEntry> menu_of(Game /*game*/) {
    return {{MenuEntry::Group::puzzles, "menu.stars", "maze play", "mode=stars"},
            {MenuEntry::Group::puzzles, "menu.exit", "maze play", "mode=exit"},
            {MenuEntry::Group::others, "menu.classic_stars", "maze play", "mode=stars classic"},
            {MenuEntry::Group::others, "menu.classic_exit", "maze play", "mode=exit classic"}};
}

}  // namespace marelle::maze
