#include "games/cheese/hints/review.hpp"

#include <algorithm>
#include <cstdlib>

#include "games/cheese/rules/rules.hpp"

namespace marelle::cheese {
namespace {

/// The best that can be gained from each cell to the end, that cell included. It is the same
/// programme, run on the grid turned upside down.
Grid<Score> best_from_each_cell(const Puzzle& puzzle) {
    Puzzle turned{puzzle.values, {.count_start = true, .minimise = puzzle.rules.minimise}};
    turned.values[{0, 0}] = static_cast<std::int32_t>(value_of(puzzle, {0, 0}));
    std::reverse(turned.values.cells().begin(), turned.values.cells().end());
    Hunt hunt(std::move(turned));
    hunt.compute_optimal_score_dp();
    Grid<Score> table = hunt.dp_table();
    std::reverse(table.cells().begin(), table.cells().end());
    return table;
}

bool counts_cheese(const Puzzle& puzzle) {
    return !is_weighted(puzzle) && !puzzle.rules.minimise;
}

Message amount(const Puzzle& puzzle, Score score) {
    return (counts_cheese(puzzle) ? Message("cheese.amount.cheese")
                                  : Message("cheese.amount.points"))
        .with("count", score);
}

Message way(Move move) {
    return move == Move::right ? Message("cheese.way.right") : Message("cheese.way.down");
}

Move other_than(Move move) {
    return move == Move::right ? Move::down : Move::right;
}

std::vector<Mistake> find_mistakes(const Puzzle& puzzle, const std::vector<Position>& path) {
    const Grid<Score> ahead = best_from_each_cell(puzzle);
    std::vector<Mistake> mistakes;
    for (std::size_t step = 1; step < path.size(); ++step) {
        const Position from = path[step - 1];
        const Position to = path[step];
        const Score cost = std::abs(ahead[from] - value_of(puzzle, from) - ahead[to]);
        if (cost == 0) {
            continue;
        }
        const Message better =
            to.row == from.row ? Message("cheese.going.down") : Message("cheese.going.right");
        Message text = (puzzle.rules.minimise ? Message("cheese.review.mistake_least")
                                              : Message("cheese.review.mistake"))
                           .with("step", static_cast<int>(step))
                           .with("cell", cell_text(from))
                           .with("better", better)
                           .with("cost", amount(puzzle, cost));
        mistakes.push_back({static_cast<int>(step), from, to, cost, std::move(text)});
    }
    return mistakes;
}

Message paths_sentence(PathCounts paths) {
    if (paths.all == Count(1)) {
        return Message("cheese.review.one_path");
    }
    return (paths.best == Count(1) ? Message("cheese.review.one_best")
                                   : Message("cheese.review.paths"))
        .with("all", to_message(paths.all))
        .with("best", to_message(paths.best));
}

}  // namespace

PathCounts count_paths(const Hunt& solved) {
    const Grid<Score>& table = solved.dp_table();
    // One row is enough: until it is overwritten, an entry is that of the cell above.
    std::vector<PathCounts> row(static_cast<std::size_t>(table.columns()));
    row.front() = {Count(1), Count(1)};
    for (const Position cell : table.positions()) {
        if (cell.column == 0) {
            continue;
        }
        const Score before = table[best_neighbour(solved.puzzle().rules, table, cell)];
        const bool from_above = cell.row > 0 && table[{cell.row - 1, cell.column}] == before;
        const bool from_left = table[{cell.row, cell.column - 1}] == before;
        const PathCounts above = row[cell.column];
        const PathCounts left = row[cell.column - 1];
        row[cell.column] = {above.all + left.all, (from_above ? above.best : Count()) +
                                                      (from_left ? left.best : Count())};
    }
    return row.back();
}

Review review(const Puzzle& puzzle, const State& state) {
    Hunt hunt(puzzle);
    Review result;
    result.best = hunt.compute_optimal_score_dp();
    result.mistakes = find_mistakes(puzzle, state.path);
    result.perfect = result.mistakes.empty();
    result.best_path = result.perfect ? state.path : hunt.compute_optimal_path_dp();
    result.paths = count_paths(hunt);

    const Message score = amount(puzzle, view(puzzle, state).score);
    if (result.perfect) {
        result.text.push_back(Message("cheese.review.perfect").with("score", score));
    } else {
        const Mistake& first = result.mistakes.front();
        result.text.push_back(
            Message("cheese.review.short").with("score", score).with("best", result.best));
        result.text.push_back(Message("cheese.review.slipped")
                                  .with("step", first.step)
                                  .with("cell", cell_text(first.from)));
    }
    result.text.push_back(paths_sentence(result.paths));
    return result;
}

Result<Hint> hint(const Puzzle& puzzle, const State& state, const Progress& /*progress*/) {
    const Position right = after(state.path.back(), Move::right);
    const Position down = after(state.path.back(), Move::down);
    if (!size_of(puzzle).contains(right) || !size_of(puzzle).contains(down)) {
        const Move only = size_of(puzzle).contains(right) ? Move::right : Move::down;
        return Hint{only, Message("cheese.hint.only").with("way", way(only))};
    }
    const Grid<Score> ahead = best_from_each_cell(puzzle);
    const Score best = best_of(puzzle.rules, ahead[right], ahead[down]);
    const Move move = best == ahead[right] ? Move::right : Move::down;
    const Score other = ahead[after(state.path.back(), other_than(move))];
    return Hint{move, (best == other ? Message("cheese.hint.tie") : Message("cheese.hint.better"))
                          .with("way", way(move))
                          .with("best", amount(puzzle, best))
                          .with("other_way", way(other_than(move)))
                          .with("other", other)};
}

}  // namespace marelle::cheese
