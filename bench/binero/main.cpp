// binero_bench [Google Benchmark's options] [FILE…]
// Times `marelle binero solve --json`, and the solver alone, against CaDiCaL, on the files or else
// on sets of its own; and the generator against Unruly.

#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../process.hpp"
#include "base/text.hpp"
#include "games/binero/files/file.hpp"
#include "games/binero/rules/game.hpp"
#include "peers.hpp"
#include "sets.hpp"

namespace marelle::bench {
namespace {

using binero::Answer;
using binero::Puzzle;

struct Generation {
    int side = 0;
    int count = 0;
    int peer_side = 0;
    int peer_count = 0;
    double target = 0;
    Level level = Level::hard;
    bool signs = false;
};

constexpr Generation generations[] = {{14, 300, 14, 100, 5},
                                      {20, 100, 20, 20, 10},
                                      {30, 30, 20, 20, 0.5},
                                      {30, 10, 20, 20, 0.1, Level::expert},
                                      {30, 10, 20, 20, 0.1, Level::expert, true}};

bool solves(const binero::Board& board, const Puzzle& puzzle) {
    for (const Position cell : board.positions()) {
        if (puzzle.clues[cell] != binero::Digit::empty && puzzle.clues[cell] != board[cell]) {
            return false;
        }
    }
    return binero::check(board, puzzle.allow_duplicates, puzzle.signs).won;
}

bool is_sound(const Answer& answer, const Puzzle& puzzle) {
    return (!answer.solution || solves(*answer.solution, puzzle)) &&
           (!answer.other || (solves(*answer.other, puzzle) && answer.other != answer.solution));
}

Puzzle puzzle_of(const Generation& work, int number) {
    Random random(1, number);
    return binero::generate({{work.side, work.side}, work.level, false, work.signs}, random)
        .value();
}

std::string title_of(const Generation& work) {
    return fmt::format("{0}{1} {2}x{2}", name_of(work.level), work.signs ? " signs" : "",
                       work.side);
}

/// The whole command's time for each puzzle: starting, reading, solving and printing.
double command_seconds(const PuzzleSet& set, std::string (*text_of)(const Puzzle&)) {
    std::string content;
    for (const Puzzle& puzzle : set.puzzles) {
        content += text_of(puzzle) + "\n";
    }
    const ScratchFile file(content);
    const Run run =
        run_command({MARELLE_PROGRAM_PATH, "binero", "solve", "--json", file.path()}, 15);
    const std::vector<std::string_view> lines = split(trim(run.said), '\n');
    require(lines.size() == set.puzzles.size(), "a line for each puzzle");
    for (std::size_t rank = 0; rank < lines.size(); ++rank) {
        const std::optional<binero::Board> solution = binero::solve(set.puzzles[rank]).solution;
        const std::string rows =
            solution ? fmt::format("{}", fmt::join(to_rows(*solution), "\",\"")) : "null";
        require(lines[rank].find(rows) != std::string_view::npos, lines[rank]);
    }
    return run.seconds / static_cast<double>(set.puzzles.size());
}

void compare_solvers(benchmark::State& state, const PuzzleSet& set, std::vector<Ratio>& ratios) {
    Ratio mean{fmt::format("solve {}, mean of {}", set.name, set.puzzles.size()), 0, 0, set.target};
    Ratio worst{fmt::format("solve {}, worst grid against the peer", set.name), 0, 1, 0.5};
    double slowest = 0;
    double peer_slowest = 0;
    for (const Puzzle& puzzle : set.puzzles) {
        Answer ours;
        Answer theirs;
        const double time = seconds_of([&] { ours = binero::solve(puzzle); });
        const double peer_time = seconds_of([&] { theirs = solve_with_cadical(puzzle); });
        require(ours.status == theirs.status && is_sound(ours, puzzle) && is_sound(theirs, puzzle),
                binero::to_code(puzzle));
        mean.ours += time / static_cast<double>(set.puzzles.size());
        mean.peer += peer_time / static_cast<double>(set.puzzles.size());
        slowest = std::max(slowest, time);
        peer_slowest = std::max(peer_slowest, peer_time);
        if (time / peer_time > worst.ours / worst.peer) {
            worst.ours = time;
            worst.peer = peer_time;
        }
    }
    mean.note =
        fmt::format("slowest {:.3f} ms, peer's {:.3f} ms", slowest * 1e3, peer_slowest * 1e3);
    state.SetIterationTime(mean.ours);
    // A drawing with signs has eight characters for each cell, and reading it takes most of the
    // time.
    constexpr double drawing_target = 12;
    const bool has_signs = !set.puzzles.front().signs.empty();
    ratios.push_back({fmt::format("the whole command on {}", set.name),
                      command_seconds(set, binero::write), mean.peer,
                      has_signs ? std::min(set.target, drawing_target) : set.target});
    if (has_signs) {
        ratios.push_back({"the same, from share codes", command_seconds(set, binero::to_code),
                          mean.peer, set.target});
    }
    ratios.insert(ratios.end(), {mean, worst});
}

void compare_generators(benchmark::State& state, const Generation& work,
                        std::vector<Ratio>& ratios) {
    const std::optional<double> peer = unruly_seconds(work.peer_side, work.peer_count);
    if (!peer) {
        state.SkipWithError("sgt-unruly did not run: install sgt-puzzles");
        return;
    }
    Ratio mean{fmt::format("generate {0}, peer's {1}x{1}", title_of(work), work.peer_side), 0,
               *peer, work.target};
    double slowest = 0;
    for (int number = 0; number < work.count; ++number) {
        Puzzle puzzle;
        const double time = seconds_of([&] { puzzle = puzzle_of(work, number); }, 0);
        require(binero::grade(puzzle) == work.level &&
                    solve_with_cadical(puzzle).status == binero::Status::unique,
                binero::to_code(puzzle));
        mean.ours += time / work.count;
        slowest = std::max(slowest, time);
    }
    mean.note = fmt::format("slowest {:.3f} ms", slowest * 1e3);
    state.SetIterationTime(mean.ours);
    ratios.push_back(mean);
}

/// The peak memory of a process that does our side of the work and not the peers', in megabytes.
double peak_megabytes(const std::vector<PuzzleSet>& sets) {
    const pid_t child = fork();
    if (child == 0) {
        for (const PuzzleSet& set : sets) {
            for (const Puzzle& puzzle : set.puzzles) {
                benchmark::DoNotOptimize(binero::solve(puzzle));
            }
        }
        for (const Generation& work : generations) {
            for (int number = 0; number < work.count; ++number) {
                benchmark::DoNotOptimize(puzzle_of(work, number));
            }
        }
        _exit(0);
    }
    int status = 0;
    rusage usage{};
    require(child > 0 && wait4(child, &status, 0, &usage) == child && status == 0, "memory run");
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

/// Registers `compare`, which runs once and reports our mean time.
template <class Compare>
void add_benchmark(const std::string& name, const Compare& compare) {
    const auto run = [compare](benchmark::State& state) {
        while (state.KeepRunning()) {
            compare(state);
        }
    };
    benchmark::RegisterBenchmark(name.c_str(), run)
        ->Iterations(1)
        ->UseManualTime()
        ->Unit(benchmark::kMicrosecond);
}

int run(const std::vector<std::string>& paths) {
    std::vector<PuzzleSet> sets = paths.empty() ? own_sets() : std::vector<PuzzleSet>{};
    for (const std::string& path : paths) {
        Result<PuzzleSet> set = read_set(path);
        if (!set) {
            fmt::print(stderr, "{}: {}\n", path, set.error().text());
            return 2;
        }
        sets.push_back(std::move(*set));
    }
    const double megabytes = peak_megabytes(sets);
    std::vector<Ratio> ratios;
    for (const PuzzleSet& set : sets) {
        add_benchmark("solve/" + set.name,
                      [&](benchmark::State& state) { compare_solvers(state, set, ratios); });
    }
    for (const Generation& work : generations) {
        add_benchmark("generate/" + title_of(work),
                      [&](benchmark::State& state) { compare_generators(state, work, ratios); });
    }
    benchmark::RunSpecifiedBenchmarks();
    print_ratios(ratios);
    constexpr double most_megabytes = 64;
    fmt::print("\nPeak memory: {:.1f} MB; target: under {} MB; met: {}\n", megabytes,
               most_megabytes, verdict(megabytes < most_megabytes));
    return exit_status;
}

}  // namespace
}  // namespace marelle::bench

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    return marelle::bench::run({argv + 1, argv + argc});
}
