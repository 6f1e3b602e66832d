#include "sets.hpp"

#include <filesystem>
#include <fstream>
#include <sstream>

#include "games/binero/files/file.hpp"
#include "games/binero/solver/givens.hpp"
#include "games/binero/solver/ladder.hpp"

namespace marelle::bench {
namespace {

using binero::Digit;
using binero::Puzzle;

constexpr double reasoning_target = 40;
constexpr double search_target = 3;

Puzzle generated(int side, Level level, bool signs, Random& random) {
    return binero::generate({.size = {side, side}, .level = level, .signs = signs}, random).value();
}

std::string set_name(const std::string& name, bool signs) {
    return signs ? name + "-signs" : name;
}

PuzzleSet graded_set(bool signs, Random& random) {
    PuzzleSet set{set_name("graded", signs), reasoning_target};
    // There is no `hard` with signs, and the two sets are kept the same size.
    const Level hardest = signs ? Level::medium : Level::hard;
    for (const int side : {6, 8, 10, 12, 14, 20}) {
        for (const Level level : {Level::easy, Level::medium, hardest}) {
            for (int i = 0; i < 20; ++i) {
                set.puzzles.push_back(generated(side, level, signs, random));
            }
        }
    }
    return set;
}

Puzzle minimal(const Puzzle& puzzle) {
    std::vector<binero::Given> givens = givens_of(puzzle);
    for (std::ptrdiff_t next = 0; next < std::ssize(givens);) {
        std::vector<binero::Given> fewer = givens;
        fewer.erase(fewer.begin() + next);
        if (solve(keeping_only(puzzle, fewer)).status == binero::Status::unique) {
            givens = std::move(fewer);
        } else {
            ++next;
        }
    }
    return keeping_only(puzzle, givens);
}

PuzzleSet minimal_set(bool signs, Random& random) {
    PuzzleSet set{set_name("minimal", signs), search_target};
    for (const auto& [side, count] : {std::pair{10, 20}, {14, 20}, {20, 10}, {30, 2}}) {
        for (int i = 0; i < count; ++i) {
            set.puzzles.push_back(minimal(generated(side, Level::medium, signs, random)));
        }
    }
    return set;
}

PuzzleSet sparse_set(bool signs, Random& random) {
    PuzzleSet set{set_name("sparse", signs), search_target};
    for (const int side : {14, 20, 30}) {
        for (int percent = 0; percent <= 12; ++percent) {
            const Puzzle whole = generated(side, Level::easy, signs, random);
            Puzzle puzzle{*solve(whole).solution, signs, {}, whole.signs};
            for (Digit& clue : puzzle.clues.cells()) {
                clue = random.chance(percent) ? clue : Digit::empty;
            }
            std::erase_if(puzzle.signs,
                          [&random](const binero::Sign&) { return random.chance(50); });
            set.puzzles.push_back(std::move(puzzle));
        }
    }
    return set;
}

}  // namespace

std::vector<PuzzleSet> own_sets() {
    Random random(1);
    std::vector<PuzzleSet> sets;
    for (const bool signs : {false, true}) {
        for (const auto make : {graded_set, minimal_set, sparse_set}) {
            sets.push_back(make(signs, random));
        }
    }
    return sets;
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
