#include "games/maze/bots/bout.hpp"

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "games/maze/front/json.hpp"
#include "games/maze/rules/rules.hpp"
#include "marking/run/jobs.hpp"

namespace marelle::embedded {
std::string_view bot_player();
std::string_view bot_simulator();
}  // namespace marelle::embedded

namespace marelle::maze::bots {
namespace {

/// Each costs seconds, so after these the bot loses its other mazes.
constexpr int most_timeouts = 3;

/// The mazes of the next job, whose moves must fit in what a front end keeps.
std::vector<Puzzle> batch_of(const Bout& bout) {
    constexpr int most_moves = 2'000'000;
    const std::size_t most_mazes = bout.standing.death ? 1 : 100;
    std::vector<Puzzle> batch;
    int moves = 0;
    for (int index = bout.standing.played;
         index < bout.mazes.size() && batch.size() < most_mazes && moves < most_moves; ++index) {
        batch.push_back(bout.mazes.at(index));
        moves += limits::moves(size_of(batch.back()));
    }
    return batch;
}

/// It follows the maze and not its rank, so that a run can be had again alone. It is too short to
/// tell of the walls.
std::uint64_t chance_in(const Puzzle& puzzle, std::uint64_t seed) {
    const std::span<const std::uint8_t> masks = puzzle.walls.masks();
    const std::string walls(masks.begin(), masks.end());
    return Random(seed, hash_of(walls + position_text(puzzle.start))).next() >> 40;
}

/// All that a bot may know beforehand.
Json briefing_on(const Puzzle& puzzle, std::uint64_t seed) {
    const View seen = first_state(puzzle)->seen;
    Json json;
    json["width"] = seen.floor.columns();
    json["height"] = seen.floor.rows();
    json["start"] = xy(seen.start);
    json["exits"] = xys(seen.exits);
    json["stars"] = seen.stars_left;
    json["moves"] = limits::moves(seen.floor.size());
    json["steps"] = limits::steps(seen.floor.size());
    json["seed"] = chance_in(puzzle, seed);
    return json;
}

std::vector<BotRun> forfeited(const Bout& bout) {
    std::vector<BotRun> runs;
    for (const Puzzle& puzzle : batch_of(bout)) {
        runs.push_back(score(puzzle, "", {Ending::Kind::abandoned}, ""));
        if (bout.hand_in.fault) {
            runs.back().error = bout.hand_in.fault->message;
        }
    }
    return runs;
}

/// What a job told: how each run ended, and the last line that was traced.
struct Told {
    std::vector<Ending> endings;
    marking::Stop last_line;
    bool has_ended = false;
};

Result<Told> read_told(const marking::Run& run) {
    Told told;
    const auto take = [&told](const Json& line) {
        const std::string event = marking::text_member(line, "event");
        told.has_ended = event == "end";
        told.last_line = {};
        if (event == "run") {
            told.endings.push_back(read_ending(line));
        } else if (event == "line") {
            told.last_line = {.file = marking::text_member(line, "file"),
                              .line = marking::count_member(line, "line")};
        }
    };
    return for_each_line(run, take).map([&told] { return std::move(told); });
}

/// The run that Python died in, with the last line that its second playing reached.
BotRun fatal_run(Bout& bout, marking::Stop stop) {
    const marking::Cutoff cutoff = *std::exchange(bout.standing.death, std::nullopt);
    stop.kind = death_of(marking::Run{.cutoff = cutoff}).kind;
    bout.standing.timeouts = cutoff == marking::Cutoff::slow ? bout.standing.timeouts + 1 : 0;
    return score(bout.mazes.at(bout.standing.played), "", {.stop = stop},
                 bout.hand_in.sources[0].path);
}

std::vector<BotRun> played_runs(Bout& bout, const Told& told, const marking::Run& run) {
    const std::vector<Puzzle> batch = batch_of(bout);
    const std::vector<std::string_view> tries = marking::tries_by_machine(run.tries);
    std::vector<BotRun> runs;
    for (const Ending& ending : told.endings) {
        if (const std::size_t rank = runs.size(); rank < std::min(batch.size(), tries.size())) {
            runs.push_back(score(batch[rank], tries[rank], ending, bout.hand_in.sources[0].path));
            bout.standing.timeouts = 0;
        }
    }
    if (runs.size() < batch.size() && (runs.empty() || !told.has_ended)) {
        bout.standing.death = run.cutoff;
    }
    return runs;
}

}  // namespace

std::optional<std::string> Bout::next_job() const {
    if (is_over() || hand_in.fault || standing.timeouts >= most_timeouts) {
        return std::nullopt;
    }
    Json job = marking::trial_job(suite, hand_in, embedded::bot_player());
    job["seconds"] = limits::seconds;
    job["steps_a_move"] = limits::steps_a_move;
    job["most_output"] = limits::printed_characters;
    job["filmed"] = is_filmed ? limits::filmed_moves : 0;
    job["hasty"] = is_hasty;
    job["traced"] = standing.death.has_value();
    std::string machines;
    for (const Puzzle& puzzle : batch_of(*this)) {
        job["mazes"].push_back(briefing_on(puzzle, mazes.wanted.seed));
        machines += machine_line(machine_of(puzzle));
    }
    return json_line(job) + machines;
}

Result<std::vector<BotRun>> Bout::take(const std::optional<marking::Run>& run) {
    const auto settle = [&](const Told& told) {
        return standing.death ? std::vector{fatal_run(*this, told.last_line)}
                              : played_runs(*this, told, *run);
    };
    Result<std::vector<BotRun>> runs =
        run && !hand_in.fault ? read_told(*run).map(settle) : forfeited(*this);
    standing.played += runs ? static_cast<int>(runs->size()) : 0;
    return runs;
}

std::vector<marking::TextFile> practice_files() {
    return {{"simulateur.py", std::string(embedded::bot_simulator())}};
}

const marking::Suite& plain_suite() {
    static const marking::Suite suite = [] {
        marking::Suite plain{{.name = "robot", .module = "robot", .functions = {{"explore"}}}};
        for (const marking::TextFile& file : practice_files()) {
            plain.exercise.given.push_back({file.path, file.text, file.text});
        }
        return plain;
    }();
    return suite;
}

}  // namespace marelle::maze::bots
