#include "sets.hpp"

#include <filesystem>
#include <fstream>
#include <sstream>

#include "games/binero/files/file.hpp"
#include "games/binero/solver/ladder.hpp"

namespace marelle::bench {
namespace {

using binero::Board;
using binero::Digit;
using binero::Puzzle;

constexpr double reasoning_target = 40;
constexpr double search_target = 3;

Puzzle generated(int side, Level level, Random& random) {
    return binero::generate({{side, side}, level}, random).value();
}

PuzzleSet graded_set(Random& random) {
    PuzzleSet set{"graded", reasoning_target};
    for (const int side : {6, 8, 10, 12, 14, 20}) {
        for (const Level level : {Level::easy, Level::medium, Level::hard}) {
            for (int i = 0; i < 20; ++i) {
                set.puzzles.push_back(generated(side, level, random));
            }
        }
    }
    return set;
}

PuzzleSet minimal_set(Random& random) {
    PuzzleSet set{"minimal", search_target};
    for (const auto& [side, count] : {std::pair{10, 20}, {14, 20}, {20, 10}, {30, 2}}) {
        for (int i = 0; i < count; ++i) {
            Puzzle& puzzle = set.puzzles.emplace_back(generated(side, Level::medium, random));
            for (Digit& clue : puzzle.clues.cells()) {
                const Digit removed = std::exchange(clue, Digit::empty);
                if (removed != Digit::empty && solve(puzzle).status != binero::Status::unique) {
                    clue = removed;
                }
            }
        }
    }
    return set;
}

PuzzleSet sparse_set(Random& random) {
    PuzzleSet set{"sparse", search_target};
    for (const int side : {14, 20, 30}) {
        for (int percent = 0; percent <= 12; ++percent) {
            Board clues = *solve(generated(side, Level::easy, random)).solution;
            for (Digit& clue : clues.cells()) {
                clue = random.chance(percent) ? clue : Digit::empty;
            }
            set.puzzles.push_back({clues});
        }
    }
    return set;
}

}  // namespace

std::vector<PuzzleSet> own_sets() {
    Random random(1);
    return {graded_set(random), minimal_set(random), sparse_set(random)};
}

Result<PuzzleSet> read_set(const std::string& path) {
    PuzzleSet set{std::filesystem::path(path).filename().string(), reasoning_target};
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        return fail(verbatim("cannot be opened"));
    }
    const std::string content = (std::ostringstream() << file.rdbuf()).str();
    Input input = Input::over(content);
    std::optional<Error> fault;
    const Result<void> outcome = binero::reader({})(input, [&](Found<Puzzle> found) {
        if (!found.value) {
            fault = found.value.error();
            return false;
        }
        set.puzzles.push_back(std::move(*found.value));
        return true;
    });
    if (!outcome || fault) {
        return fail(outcome ? *fault : outcome.error());
    }
    for (const Puzzle& puzzle : set.puzzles) {
        if (!binero::level_without_trials(puzzle)) {
            set.target = search_target;
        }
    }
    return set;
}

}  // namespace marelle::bench
