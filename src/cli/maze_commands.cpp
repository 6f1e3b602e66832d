#include "base/words.hpp"
#include "cli/boards.hpp"
#include "cli/captions.hpp"
#include "cli/classic.hpp"
#include "cli/picking.hpp"
#include "cli/play.hpp"
#include "cli/puzzles.hpp"
#include "system/files.hpp"

namespace marelle::cli {
namespace {

Reply solve_maze(const Source& source) {
    const auto& puzzle = std::get<maze::Puzzle>(source.puzzle);
    const Terminal& terminal = *source.terminal;
    const maze::Route route = solve(puzzle);
    const Exit status = route.path ? Exit::done : Exit::no;
    if (terminal.json()) {
        return {solved_line(source.origin, puzzle, route), status};
    }
    const std::vector<maze::Direction> path = route.path.value_or(std::vector<maze::Direction>());
    const Message text = Message(route.path ? "solve.route" : "solve.no_route")
                             .with("start", maze::position_text(puzzle.start))
                             .with("count", static_cast<std::int64_t>(path.size()))
                             .with("moves", maze::to_letters(path))
                             .with("reachable", route.reachable)
                             .with("cells", static_cast<std::int64_t>(size_of(puzzle).area()));
    const std::string drawing =
        fits_a_screen(size_of(puzzle)) ? revealed_maze(puzzle, {}, path, terminal) : "";
    return {heading_of(source) + drawing + terminal.text(text) + "\n", status};
}

/// The map that the command line gives. Its start is left out unless a file or the library fixes
/// it, so that the console asks for it.
Result<maze::Map> map_to_play(Arguments& arguments, Terminal& terminal) {
    const auto whole = [&arguments](protocol::AnyPuzzle any) {
        auto& puzzle = std::get<maze::Puzzle>(any);
        return arguments.has("number") ? maze::Map{puzzle.walls, puzzle.start, puzzle.exits}
                                       : maze::Map{puzzle.walls};
    };
    if (arguments.operands.empty()) {
        return puzzle_to_play(protocol::GameId::maze, arguments, terminal).map(whole);
    }
    arguments.forbid(making_names(), "FILE");
    return read_one<maze::Map>(maze::read_maps, arguments, terminal)
        .map([](Picked<maze::Map> picked) { return std::move(picked.puzzle); });
}

Result<Exit> play_classic(Arguments& arguments, Terminal& terminal) {
    arguments.forbid({"chalk"}, "--classic");
    classic::Console console{terminal, Random(seed_of(arguments)), read_options_of(arguments).maze};
    const std::optional<Size> size = size_of(arguments);
    const bool in_library = size && size->rows == size->columns &&
                            check_sides(*size, classic::smallest_size, classic::largest_size);
    const bool describes_map = arguments.has("level") || arguments.has("number") ||
                               arguments.has("algorithm") || arguments.has("loops");
    if (describes_map && !size && arguments.operands.empty() && arguments.check()) {
        const std::optional<int> side = classic::ask_size(terminal);
        if (!side) {
            return Exit::done;
        }
        arguments.set("size", std::to_string(*side));
    }
    if (!arguments.operands.empty() || describes_map || (size && !in_library)) {
        Result<maze::Map> map = map_to_play(arguments, terminal);
        if (!map) {
            return fail(map.error());
        }
        console.map = std::move(*map);
    } else if (size) {
        console.size = size->rows;
    }
    const auto mode = console.map ? console.map->mode : std::nullopt;
    warn_of_unused_exit(mode.value_or(maze::Mode::stars), arguments, terminal);
    return arguments.check().and_then([&console] { return classic::play(console); });
}

Result<Exit> run_maze_play(Arguments& arguments, Terminal& terminal) {
    if (arguments.has("classic") && !terminal.json()) {
        return play_classic(arguments, terminal);
    }
    return play_game(protocol::GameId::maze, arguments, terminal);
}

Result<Exit> run_maze_solve(Arguments& arguments, Terminal& terminal) {
    return answer_each(protocol::GameId::maze, arguments, terminal, solve_maze);
}

Result<Exit> run_maze_generate(Arguments& arguments, Terminal& terminal) {
    const std::optional<maze::Format> format = arguments.choice("format", protocol::maze_formats);
    if (format == maze::Format::num && !terminal.json() &&
        (arguments.has("start") || arguments.has("exit"))) {
        terminal.warn({Message("maze.file.no_ends")});
    }
    return generate_each(
        protocol::GameId::maze, arguments, terminal, [&](const protocol::AnyPuzzle& puzzle) {
            // A format is asked for to feed another program, which may know nothing of comments.
            return (format ? "" : comment_on(puzzle, terminal)) +
                   write(std::get<maze::Puzzle>(puzzle), format.value_or(maze::Format::lists));
        });
}

Result<Exit> explore_maze(const Source& source, maze::Explorer explorer, Terminal& terminal) {
    const auto& puzzle = std::get<maze::Puzzle>(source.puzzle);
    const Result<maze::Exploration> done = explore(puzzle, explorer, source.progress);
    if (!done) {
        return fail(in_file(source.origin.file, done.error()));
    }
    if (terminal.json()) {
        terminal.write(explored_line(source.origin, explorer, *done));
    } else {
        if (fits_a_screen(size_of(puzzle))) {
            terminal.write(revealed_maze(puzzle, done->steps, {}, terminal));
            terminal.say(Message(puzzle.mode == maze::Mode::stars ? "play.maze.legend_stars"
                                                                  : "explore.legend"),
                         Ink::faint);
        }
        terminal.say(done->text);
        terminal.say(Message("explore.moves").with("moves", protocol::letters_of(done->steps)));
    }
    return done->finished ? Exit::done : Exit::no;
}

Result<Exit> run_maze_explore(Arguments& arguments, Terminal& terminal) {
    const maze::Explorer explorer =
        arguments.choice("explorer", protocol::maze_explorers).value_or(maze::Explorer::flood);
    return one_source(protocol::GameId::maze, arguments, terminal, read_options_of(arguments))
        .and_then([&](const Source& source) { return explore_maze(source, explorer, terminal); });
}

Result<Exit> run_maze_convert(Arguments& arguments, Terminal& terminal) {
    const maze::Format format =
        arguments.choice("format", protocol::maze_formats).value_or(maze::Format::lists);
    return one_source(protocol::GameId::maze, arguments, terminal, read_options_of(arguments))
        .map([&](const Source& source) {
            const auto& puzzle = std::get<maze::Puzzle>(source.puzzle);
            if (const std::optional<Message> lost = lost_in(puzzle, format)) {
                terminal.warn({*lost});
            }
            terminal.write(terminal.json() ? converted_line(source.origin, puzzle, format)
                                           : write(puzzle, format));
            return Exit::done;
        });
}

}  // namespace

std::vector<Command> maze_commands() {
    const OptionList making = making_options(protocol::GameId::maze);
    const OptionList reading = reading_options(protocol::GameId::maze);
    const OptionList format{{"format", "lists|posts|num|blocks"}};
    const OptionList jobs{{"jobs", "N"}};
    return {
        {"maze play", "[FILE]", making + OptionList{{"chalk"}, {"classic"}} + reading,
         "marelle maze play --size 6 --mode exit --chalk", run_maze_play},
        {"maze solve", "FILE…", reading + jobs, "marelle maze solve maze.txt", run_maze_solve},
        {"maze generate", "",
         making + variant_options(protocol::GameId::maze) + format + OptionList{{"count", "N"}} +
             jobs,
         "marelle maze generate --size 12 --algorithm kruskal --loops 10 --format posts",
         run_maze_generate},
        {"maze explore", "FILE", OptionList{{"explorer", "flood|depth|wall"}} + reading,
         "marelle maze explore maze.txt --explorer flood --mode exit", run_maze_explore},
        {"maze convert", "FILE", format + reading, "marelle maze convert maze.txt --format posts",
         run_maze_convert},
    };
}

}  // namespace marelle::cli
