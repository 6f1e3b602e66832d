// A puzzle is made from a random solution. Clues are added until the level's reasoning finishes the
// grid, then each is taken away if that reasoning can do without it. Such a puzzle has one
// solution, because reasoning never guesses, and it is kept if the level below cannot finish it.

#include <algorithm>

#include "base/words.hpp"
#include "games/binero/rules/game.hpp"
#include "games/binero/solver/ladder.hpp"
#include "games/binero/solver/random_solution.hpp"

namespace marelle::binero {
namespace {

/// The attempts allowed, times the area. Small grids get more: they are quickly tried, and some of
/// their levels are rare.
constexpr int most_cells_tried = 3'000'000;

std::vector<Position> shuffled_cells(Size size, Random& random) {
    std::vector<Position> cells;
    cells.reserve(size.area());
    for (const Position cell : Positions(size)) {
        cells.push_back(cell);
    }
    random.shuffle(cells);
    return cells;
}

/// Clues from which the reasoning of `level` finds `solution`, and none of which it can spare.
Board fewest_clues(const Board& solution, Level level, bool allow_duplicates, Random& random) {
    struct Added {
        Position cell;
        /// All that followed from the clues before it.
        BitBoard before;
    };
    std::vector<Added> added;
    added.reserve(solution.size().area() / 2);
    BitBoard board(solution.size(), allow_duplicates);
    for (const Position cell : shuffled_cells(solution.size(), random)) {
        if (board[cell] == Digit::empty) {
            added.push_back({cell, board});
            board.set(cell, solution[cell]);
            propagate(board, level);
        }
    }
    // Going backwards, each test starts from a board that is already mostly worked out.
    std::vector<Position> kept;
    Board clues(solution.size(), Digit::empty);
    for (; !added.empty(); added.pop_back()) {
        BitBoard& without = added.back().before;
        for (const Position cell : kept) {
            if (without[cell] == Digit::empty) {
                without.set(cell, solution[cell]);
            }
        }
        propagate(without, level);
        if (const Position cell = added.back().cell; !without.is_full()) {
            kept.push_back(cell);
            clues[cell] = solution[cell];
        }
    }
    return clues;
}

/// Adds clues in the barest lines, until a third of the grid and a fifth of each line are given.
void spread_clues(Board& clues, const Board& solution, Random& random) {
    const Size size = clues.size();
    const std::vector<Position> cells = shuffled_cells(size, random);
    std::vector<int> in_row(size.rows);
    std::vector<int> in_column(size.columns);
    std::size_t total = 0;
    const auto count_clue = [&](Position cell) {
        ++in_row[cell.row];
        ++in_column[cell.column];
        ++total;
    };
    for (const Position cell : cells) {
        if (clues[cell] != Digit::empty) {
            count_clue(cell);
        }
    }
    const auto is_bare = [&](Position cell) {
        return 5 * in_row[cell.row] < size.columns || 5 * in_column[cell.column] < size.rows;
    };
    const auto crowding = [&](Position cell) {
        return std::tuple(clues[cell] != Digit::empty, !is_bare(cell),
                          in_row[cell.row] * size.rows + in_column[cell.column] * size.columns);
    };
    while (true) {
        const Position barest = *std::min_element(
            cells.begin(), cells.end(),
            [&](Position left, Position right) { return crowding(left) < crowding(right); });
        if (3 * total >= size.area() && !is_bare(barest)) {
            return;
        }
        clues[barest] = solution[barest];
        count_clue(barest);
    }
}

/// Takes away a few clues that short trials can find again: long ones are for machines, and many
/// would only make the puzzle tedious. False if stopped.
bool remove_by_trials(Puzzle& puzzle, const Board& solution, Random& random,
                      const Progress& progress) {
    const Size size = solution.size();
    constexpr int sweeps = 3;
    int wanted = (size.rows + size.columns) / 4;
    for (const Position cell : shuffled_cells(size, random)) {
        if (puzzle.clues[cell] == Digit::empty) {
            continue;
        }
        puzzle.clues[cell] = Digit::empty;
        BitBoard board(puzzle.clues, puzzle.allow_duplicates);
        propagate(board, Level::hard);
        if (!propagate_trials(board, solution, progress, sweeps, cell)) {
            return false;
        }
        if (board[cell] == Digit::empty) {
            puzzle.clues[cell] = solution[cell];
        } else if (--wanted == 0) {
            break;
        }
    }
    return true;
}

}  // namespace

Result<Puzzle> generate(const Params& params, Random& random, const Progress& progress) {
    if (const Result<void> offered = check_params(params); !offered) {
        return fail(offered.error());
    }
    const int most_attempts = most_cells_tried / static_cast<int>(params.size.area());
    for (int attempt = 0; attempt < most_attempts; ++attempt) {
        if (!keep_going(progress)) {
            return fail(stopped());
        }
        const std::optional<Board> solution = random_solution(params, random);
        if (!solution) {
            continue;
        }
        const Level reasoning = std::min(params.level, Level::hard);
        Puzzle puzzle{fewest_clues(*solution, reasoning, params.allow_duplicates, random),
                      params.allow_duplicates,
                      {params.level}};
        if (params.level == Level::easy) {
            spread_clues(puzzle.clues, *solution, random);
        }
        if (params.level == Level::expert &&
            !remove_by_trials(puzzle, *solution, random, progress)) {
            return fail(stopped());
        }
        if (level_without_trials(puzzle).value_or(Level::expert) == params.level) {
            return puzzle;
        }
    }
    return fail(Message("binero.generate.failed")
                    .with("size", size_text(params.size))
                    .with("level", level_message(params.level))
                    .with("attempts", most_attempts));
}

}  // namespace marelle::binero
