// A puzzle is made from a random solution. Clues are added until the level's reasoning finishes the
// grid, then each is taken away if that reasoning can do without it. Such a puzzle has one
// solution, because reasoning never guesses, and it is kept if the level below cannot finish it.
// Signs are added and taken away just as clues are.

#include <algorithm>

#include "base/words.hpp"
#include "games/binero/rules/game.hpp"
#include "games/binero/solver/givens.hpp"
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

/// Every sign that is true of `solution`.
std::vector<Sign> shuffled_signs(const Board& solution, Random& random) {
    std::vector<Sign> signs;
    for (const Position cell : solution.positions()) {
        for (const Position next :
             {Position{cell.row, cell.column + 1}, Position{cell.row + 1, cell.column}}) {
            if (solution.size().contains(next)) {
                signs.push_back({cell, next, solution[cell] == solution[next]});
            }
        }
    }
    random.shuffle(signs);
    return signs;
}

/// Every cell, and with `signs` every sign: there are nearly two of those for each cell.
std::vector<Given> shuffled_givens(const Board& solution, bool signs, Random& random) {
    const std::vector<Position> cells = shuffled_cells(solution.size(), random);
    std::vector<Given> givens(cells.begin(), cells.end());
    if (signs) {
        for (const Sign& sign : shuffled_signs(solution, random)) {
            givens.emplace_back(sign);
        }
        random.shuffle(givens);
    }
    return givens;
}

/// A cell of the clue or of the sign that is empty on `board`, if there is one.
std::optional<Position> empty_cell_of(const Given& given, const BitBoard& board) {
    const Sign* sign = std::get_if<Sign>(&given);
    if (sign != nullptr && board[sign->first] == Digit::empty) {
        return sign->first;
    }
    const Position cell = sign != nullptr ? sign->second : std::get<Position>(given);
    return board[cell] == Digit::empty ? std::optional(cell) : std::nullopt;
}

/// Clues and signs from which the level's reasoning, trials aside, finds `solution`, and none of
/// which it can spare.
Puzzle fewest_givens(const Board& solution, const Params& params, Random& random) {
    const Level level = std::min(params.level, Level::hard);
    struct Added {
        Given given;
        /// All that followed from those before it.
        BitBoard before;
    };
    std::vector<Added> added;
    added.reserve(solution.size().area() / 2);
    BitBoard board(solution.size(), drops_rule_3(params));
    for (const Given& given : shuffled_givens(solution, params.signs, random)) {
        if (const std::optional<Position> cell = empty_cell_of(given, board)) {
            added.push_back({given, board});
            if (const Sign* sign = std::get_if<Sign>(&given)) {
                board.add_signs({sign, 1});
            } else {
                board.set(*cell, solution[*cell]);
            }
            propagate(board, level);
        }
    }
    // Going backwards, each test starts from a board that is already mostly worked out.
    std::vector<Position> kept;
    Puzzle puzzle{Board(solution.size(), Digit::empty), drops_rule_3(params), {params.level}};
    for (; !added.empty(); added.pop_back()) {
        BitBoard& without = added.back().before;
        for (const Position cell : kept) {
            if (without[cell] == Digit::empty) {
                without.set(cell, solution[cell]);
            }
        }
        without.add_signs(puzzle.signs);
        propagate(without, level);
        if (without.is_full()) {
            continue;
        }
        if (const Position* cell = std::get_if<Position>(&added.back().given)) {
            kept.push_back(*cell);
            puzzle.clues[*cell] = solution[*cell];
        } else {
            puzzle.signs.push_back(std::get<Sign>(added.back().given));
        }
    }
    return puzzle;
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

/// Adds clues until a fifth of the grid is given, away from the signs, which they would make idle.
void add_footholds(Puzzle& puzzle, const Board& solution, Random& random) {
    const Size size = solution.size();
    std::size_t clues = givens_of(puzzle).size() - puzzle.signs.size();
    for (const Position cell : shuffled_cells(size, random)) {
        const auto touches = [cell](const Sign& sign) {
            return sign.first == cell || sign.second == cell;
        };
        if (5 * clues < size.area() && puzzle.clues[cell] == Digit::empty &&
            std::none_of(puzzle.signs.begin(), puzzle.signs.end(), touches)) {
            puzzle.clues[cell] = solution[cell];
            ++clues;
        }
    }
}

/// `puzzle` without one clue or sign; nothing if it does not have it.
std::optional<Puzzle> lacking(const Puzzle& puzzle, const Given& given) {
    Puzzle fewer = puzzle;
    const Position* cell = std::get_if<Position>(&given);
    const bool had = cell != nullptr
                         ? std::exchange(fewer.clues[*cell], Digit::empty) != Digit::empty
                         : std::erase(fewer.signs, std::get<Sign>(given)) > 0;
    return had ? std::optional(std::move(fewer)) : std::nullopt;
}

/// Whether short trials on `puzzle` fill the cells of `given`. Nothing if stopped.
std::optional<bool> is_found_by_trials(const Given& given, const Puzzle& puzzle,
                                       const Board& solution, const Progress& progress) {
    // A sweep goes further along signs, so fewer make a trial of the same length.
    const int sweeps = puzzle.signs.empty() ? 3 : 2;
    BitBoard board(puzzle);
    propagate(board, Level::hard);
    while (const std::optional<Position> goal = empty_cell_of(given, board)) {
        if (!propagate_trials(board, solution, progress, sweeps, goal)) {
            return std::nullopt;
        }
        if (board[*goal] == Digit::empty) {
            return false;
        }
    }
    return true;
}

/// Takes away a few clues or signs that short trials can find again: long ones are for machines,
/// and many would only make the puzzle tedious. False if stopped.
bool remove_by_trials(Puzzle& puzzle, const Board& solution, Random& random,
                      const Progress& progress) {
    int wanted = (solution.rows() + solution.columns()) / 4;
    for (const Given& given : shuffled_givens(solution, !puzzle.signs.empty(), random)) {
        std::optional<Puzzle> fewer = lacking(puzzle, given);
        if (!fewer) {
            continue;
        }
        const std::optional<bool> found = is_found_by_trials(given, *fewer, solution, progress);
        if (!found || !keep_going(progress)) {
            return false;
        }
        if (*found) {
            puzzle = std::move(*fewer);
            if (--wanted == 0) {
                break;
            }
        }
    }
    return true;
}

/// True if the puzzle looks like those that publishers print: a few digits to start from, and at
/// least one sign for eight cells.
bool has_fair_shares(const Puzzle& puzzle) {
    const std::size_t signs = puzzle.signs.size();
    const std::size_t clues = givens_of(puzzle).size() - signs;
    return clues >= 2 && 8 * signs >= puzzle.clues.size().area();
}

bool needs_its_signs(const Puzzle& puzzle, const Progress& progress) {
    return solve({puzzle.clues, true}, progress).status == Status::multiple;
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
        Puzzle puzzle = fewest_givens(*solution, params, random);
        if (params.level == Level::easy && params.signs) {
            add_footholds(puzzle, *solution, random);
        } else if (params.level == Level::easy) {
            spread_clues(puzzle.clues, *solution, random);
        }
        if (params.level == Level::expert &&
            !remove_by_trials(puzzle, *solution, random, progress)) {
            return fail(stopped());
        }
        if (level_without_trials(puzzle).value_or(Level::expert) == params.level &&
            (!params.signs || (has_fair_shares(puzzle) && needs_its_signs(puzzle, progress)))) {
            puzzle.signs = in_reading_order(std::move(puzzle.signs));
            return puzzle;
        }
    }
    return fail(Message("binero.generate.failed")
                    .with("size", size_text(params.size))
                    .with("level", level_message(params.level))
                    .with("attempts", most_attempts));
}

}  // namespace marelle::binero
