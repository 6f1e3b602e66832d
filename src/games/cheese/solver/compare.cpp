#include "games/cheese/solver/compare.hpp"

#include <numeric>
#include <string>

#include "games/cheese/rules/game.hpp"
#include "games/cheese/rules/rules.hpp"

namespace marelle::cheese {
namespace {

struct Run {
    Score score = 0;
    std::int64_t operations = 0;
};

/// Always steps to the better of the two next cells; a tie goes right.
Run run_greedy(const Puzzle& puzzle) {
    Position cell;
    Run run{value_of(puzzle, cell), 1};
    for (; cell != last_cell(puzzle); ++run.operations) {
        const Position right = after(cell, Move::right);
        const Position down = after(cell, Move::down);
        if (!size_of(puzzle).contains(right) || !size_of(puzzle).contains(down)) {
            cell = size_of(puzzle).contains(right) ? right : down;
        } else {
            const Score best = best_of(puzzle.rules, puzzle.values[right], puzzle.values[down]);
            cell = best == puzzle.values[right] ? right : down;
        }
        run.score += puzzle.values[cell];
    }
    return run;
}

/// The formula as a recursive function. With a `memo`, no cell is worked out twice.
/// It goes L + C calls deep, which the limit on the sides keeps small.
Score recurse(const Puzzle& puzzle, Position cell, Grid<std::optional<Score>>* memo,
              std::int64_t& calls) {
    ++calls;
    if (memo != nullptr && (*memo)[cell]) {
        return *(*memo)[cell];
    }
    const Position above{cell.row - 1, cell.column};
    const Position left{cell.row, cell.column - 1};
    Score score = value_of(puzzle, cell);
    if (cell.row > 0 && cell.column > 0) {
        const Score from_above = recurse(puzzle, above, memo, calls);
        const Score from_left = recurse(puzzle, left, memo, calls);
        score += best_of(puzzle.rules, from_above, from_left);
    } else if (cell.row > 0 || cell.column > 0) {
        score += recurse(puzzle, cell.row > 0 ? above : left, memo, calls);
    }
    if (memo != nullptr) {
        (*memo)[cell] = score;
    }
    return score;
}

Run run_method(const Puzzle& puzzle, Method method) {
    Run run;
    if (method == Method::greedy) {
        run = run_greedy(puzzle);
    } else if (method == Method::recursion) {
        run.score = recurse(puzzle, last_cell(puzzle), nullptr, run.operations);
    } else if (method == Method::memo) {
        Grid<std::optional<Score>> memo(size_of(puzzle));
        run.score = recurse(puzzle, last_cell(puzzle), &memo, run.operations);
    } else {
        Hunt hunt(puzzle);
        run.score = hunt.compute_optimal_score_dp();
        run.operations = static_cast<std::int64_t>(hunt.dp_table().cells().size());
    }
    return run;
}

}  // namespace

std::string_view name_of(Method method) {
    constexpr std::array<std::string_view, 4> names{"greedy", "recursion", "memo", "table"};
    return names.at(static_cast<std::size_t>(method));
}

Message title_of(Method method) {
    constexpr std::array<SentenceKey, 4> keys{"cheese.method.greedy", "cheese.method.recursion",
                                              "cheese.method.memo", "cheese.method.table"};
    return Message(keys.at(static_cast<std::size_t>(method)));
}

Grid<Count> recomputations(Size size) {
    Grid<Count> calls(size, Count(1));
    for (int i = size.rows - 2; i >= 0; --i) {
        for (int j = size.columns - 2; j >= 0; --j) {
            calls[{i, j}] = calls[{i + 1, j}] + calls[{i, j + 1}];
        }
    }
    return calls;
}

Count operations_at(Size size, Method method) {
    if (method == Method::recursion) {
        const Grid<Count> calls = recomputations(size);
        return std::accumulate(calls.cells().begin(), calls.cells().end(), Count());
    }
    return Count(run_method({Grid<std::int32_t>(size)}, method).operations);
}

MethodRun try_method(const Puzzle& puzzle, Method method) {
    if (method == Method::recursion) {
        const Count calls = operations_at(size_of(puzzle), method);
        if (calls > Count(recursion_budget)) {
            const Message budget = to_message(Count(recursion_budget));
            return {method, std::nullopt, calls,
                    Message("cheese.how.not_run").with("budget", budget)};
        }
    }
    constexpr std::array<SentenceKey, 4> keys{"cheese.how.greedy", "cheese.how.recursion",
                                              "cheese.how.memo", "cheese.how.table"};
    const Run run = run_method(puzzle, method);
    return {method, run.score, Count(run.operations),
            Message(keys.at(static_cast<std::size_t>(method)))};
}

}  // namespace marelle::cheese
