#include "games/maze/terminal/arena/command.hpp"

#include <nlohmann/json.hpp>

#include "base/unicode.hpp"
#include "games/maze/bots/bout.hpp"
#include "games/maze/terminal/arena/contest.hpp"
#include "screen/layout.hpp"
#include "system/outputs.hpp"
#include "terminal/hand_ins.hpp"
#include "terminal/puzzles.hpp"

namespace marelle::maze::bots {
namespace {

/// Adds every maze of a file. One that cannot be played stops everything: the ranking would not be
/// the one that was asked for.
Result<void> add_mazes(Mazes& mazes, const std::string& path, const Reader<Puzzle>& reader,
                       Terminal& terminal) {
    Result<void> playable;
    const auto take = [&](const Found<Puzzle>& found, std::int64_t /*rank*/) {
        for (const Error& warning : found.warnings) {
            terminal.warn(warning);
        }
        playable = found.value.and_then([&](const Puzzle& puzzle) {
            return start(puzzle)
                .map([&](const State&) { mazes.given.push_back(puzzle); })
                .map_error([&path](const Error& error) { return in_file(path, error); });
        });
        return playable.has_value();
    };
    return read_picked(reader, path, Picker(std::nullopt), terminal.progress(), take)
        .and_then([&playable] { return playable; });
}

/// The maze of the day of `--daily`, and with `--count` those of the next days.
Result<Mazes> daily_mazes(Arguments& arguments) {
    Mazes mazes{.wanted = wanted_of(Game{}, arguments)};
    const int count = count_of(arguments, marelle::limits::batch).value_or(1);
    Result<void> made = arguments.check();
    for (int index = 0; made && index < count; ++index) {
        made = make_puzzle(mazes.wanted, index).map([&mazes](const Puzzle& puzzle) {
            mazes.given.push_back(puzzle);
        });
    }
    return made.map([&mazes] { return std::move(mazes); });
}

Result<Mazes> mazes_to_play(Arguments& arguments, Terminal& terminal) {
    if (!arguments.has("maze")) {
        return arguments.has("daily") ? daily_mazes(arguments) : new_mazes(arguments);
    }
    arguments.forbid({"size", "level", "algorithm", "loops", "count", "daily"}, "--maze");
    Mazes mazes{.wanted = {.seed = seed_of(arguments)}};
    const Reader<Puzzle> reader = reader_of(Game{}, arguments, std::nullopt);
    Result<void> read = arguments.check();
    for (const std::string& path : arguments.all("maze")) {
        read = read.and_then([&] { return add_mazes(mazes, path, reader, terminal); });
    }
    return read.map([&mazes] { return std::move(mazes); });
}

/// What cannot be read is reported and raises `exit`; the other bots still play.
std::vector<marking::HandIn> gather_bots(const Arguments& arguments, Terminal& terminal,
                                         Exit& exit) {
    const Gathered gathered = gather_hand_ins(plain_suite().exercise, arguments.operands, terminal);
    for (const Error& warning : gathered.warnings) {
        terminal.warn(warning);
    }
    exit = gathered.exit;
    std::vector<marking::HandIn> bots;
    bots.reserve(gathered.works.size());
    for (const marking::Submission& work : gathered.works) {
        bots.push_back(hand_in_of(work));
    }
    return bots;
}

void write_lines(const Contest& contest, const std::vector<Entrant>& entrants, std::int64_t par) {
    for (const Entrant& entrant : entrants) {
        Json json;
        json["pupil"] = entrant.pupil;
        json["rank"] = entrant.rank;
        json["mazes"] = contest.mazes.size();
        json["finished"] = entrant.finished;
        json["hits"] = entrant.hits;
        json["par"] = par;
        json["seed"] = std::to_string(contest.mazes.wanted.seed);
        std::string start = json_line(json);
        start.back() = ',';
        contest.terminal.write(start + "\"runs\":[");
        contest.write_runs(entrant);
        contest.terminal.write("]}\n");
    }
}

void write_table(const Contest& contest, const std::vector<Entrant>& entrants, std::int64_t par) {
    Terminal& terminal = contest.terminal;
    const auto heading = [&terminal](SentenceKey key) { return terminal.text(Message(key)); };
    int name_width = screen::width_of(heading("arena.column.pupil"));
    for (const Entrant& entrant : entrants) {
        name_width = std::max(name_width, screen::width_of(printable(entrant.pupil)));
    }
    const auto row = [name_width](const std::array<std::string, 4>& cells) {
        return pad_left(cells[0], 4) + "  " + pad_right(cells[1], name_width) +
               pad_left(cells[2], 10) + pad_left(cells[3], 8);
    };
    terminal.say(Message("arena.summary")
                     .with("count", contest.mazes.size())
                     .with("seed", std::to_string(contest.mazes.wanted.seed))
                     .with("par", par));
    terminal.write(
        terminal.paint(row({heading("arena.column.rank"), heading("arena.column.pupil"),
                            heading("arena.column.finished"), heading("arena.column.hits")}),
                       Ink::faint) +
        '\n');
    for (const Entrant& entrant : entrants) {
        const std::string line =
            row({std::to_string(entrant.rank), printable(entrant.pupil),
                 std::to_string(entrant.finished), std::to_string(entrant.hits)});
        terminal.write(entrant.first_lost > 0
                           ? line + "  " + terminal.text(remark_on(entrant)) + '\n'
                           : terminal.paint(line, entrant.hits < par ? Ink::good : Ink::plain) +
                                 '\n');
    }
}

Result<Exit> announce(const Contest& contest, const std::vector<Entrant>& entrants,
                      const std::optional<std::string>& csv) {
    if (entrants.empty()) {
        return fail(Message("arena.nobody"));
    }
    const std::int64_t par = par_of(contest.mazes);
    (contest.terminal.json() ? write_lines : write_table)(contest, entrants, par);
    const std::string table =
        ranking_csv(entrants, contest.mazes, par, contest.terminal.language());
    std::vector<NewFile> files;
    if (csv) {
        files.push_back({*csv, table});
    }
    return write_outputs(files).map([&](const std::vector<Error>& warnings) {
        for (const Error& warning : warnings) {
            contest.terminal.warn(warning);
        }
        return entrants.back().finished == contest.mazes.size() ? Exit::done : Exit::no;
    });
}

Result<Exit> run_arena(Arguments& arguments, Terminal& terminal) {
    // Each may take half a gigabyte.
    constexpr int most_at_once = 8;
    const int jobs = std::min(jobs_of(arguments), most_at_once);
    const std::optional<std::string> csv = arguments.text("csv");
    if (csv && marking::use_of(*csv) != marking::Use::other) {
        return fail(Message("mark.csv_name").with("file", *csv));
    }
    const Result<Mazes> mazes = mazes_to_play(arguments, terminal);
    const Result<marking::Sandbox> sandbox = mazes.and_then([&arguments](const Mazes&) {
        return marking::Sandbox::open(arguments.has("no-sandbox") ? marking::Isolation::none
                                                                  : marking::Isolation::bubblewrap);
    });
    if (!sandbox) {
        return fail(sandbox.error());
    }
    Exit exit = Exit::done;
    const std::vector<marking::HandIn> bots = gather_bots(arguments, terminal, exit);
    return ScratchFolder::make().and_then([&](const ScratchFolder& folder) {
        const Contest contest{*mazes, *sandbox, terminal, terminal.json() ? &folder : nullptr};
        return contest.hold(bots, jobs)
            .and_then([&](const auto& entrants) { return announce(contest, entrants, csv); })
            .map([exit](Exit ranked) { return std::max(exit, ranked); });
    });
}

}  // namespace

Command command() {
    const OptionList others{daily_option,
                            {"start", "X,Y", "option.start"},
                            {"exit", "X,Y", "option.exit"},
                            {"csv", "OUT.csv", "option.csv.arena"},
                            jobs_option,
                            {"no-sandbox", "", "option.no-sandbox"}};
    return {"maze arena",
            "command.maze.arena",
            "PATH…",
            OptionList{{"maze", "FILE", "option.maze"}} + maze_options() + others,
            "marelle maze arena bots/ --mode stars --size 10 --count 20",
            run_arena};
}

}  // namespace marelle::maze::bots
