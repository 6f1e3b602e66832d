// The dynamic programme, kept as plain as its formula: pupils read this file.

#include <utility>

#include "games/cheese/rules/rules.hpp"
#include "games/cheese/solver/traps.hpp"
#include "marelle/cheese.hpp"

namespace marelle::cheese {

Hunt::Hunt(Puzzle puzzle) : puzzle_(std::move(puzzle)), weighted_(is_weighted(puzzle_)) {
    assert(puzzle_.values.size().area() > 0);
}

int Hunt::ExisteFromage(int i, int j) const {
    const Position cell{i - 1, j - 1};
    return puzzle_.values.size().contains(cell) && value_of(puzzle_, cell) > 0 ? 1 : 0;
}

Score Hunt::cell_value(int i, int j) const {
    const Position cell{i - 1, j - 1};
    const bool has_weight = weighted_ && puzzle_.values.size().contains(cell);
    return has_weight ? value_of(puzzle_, cell) : ExisteFromage(i, j);
}

Score Hunt::compute_optimal_score_dp() {
    const int rows = puzzle_.values.rows();
    const int columns = puzzle_.values.columns();
    const Rules rules = puzzle_.rules;
    dp_table_ = Grid<Score>({rows, columns});

    // The formula, a row at a time. Arrays count from 0, so `row[j]` is C(i+1, j+1), and
    // `cheese[j]` is ExisteFromage(i+1, j+1) without a call for each cell.
    std::span<const std::int32_t> cheese = puzzle_.values.row(0);
    std::span<Score> row(&dp_table_[{0, 0}], cheese.size());

    // The start has no neighbour, and the first row and the first column have only one.
    row[0] = cell_value(1, 1);
    for (int j = 1; j < columns; ++j) {
        row[j] = row[j - 1] + cheese[j];
    }
    for (int i = 1; i < rows; ++i) {
        const std::span<const Score> above = row;
        row = {&dp_table_[{i, 0}], above.size()};
        cheese = puzzle_.values.row(i);
        row[0] = above[0] + cheese[0];
        for (int j = 1; j < columns; ++j) {
            row[j] = best_of(rules, above[j], row[j - 1]) + cheese[j];
        }
    }

    max_score_ = dp_table_[last_cell(puzzle_)];
    return max_score_;
}

const std::vector<Position>& Hunt::compute_optimal_path_dp() {
    if (dp_table_.size() != puzzle_.values.size()) {
        compute_optimal_score_dp();
    }
    // Every path has the same length, and its first cell is the start.
    Position cell = last_cell(puzzle_);
    optimal_path_.assign(static_cast<std::size_t>(cell.row + cell.column) + 1, Position{0, 0});
    for (std::size_t step = optimal_path_.size() - 1; step > 0; --step) {
        optimal_path_[step] = cell;
        cell = best_neighbour(puzzle_.rules, dp_table_, cell);
    }
    return optimal_path_;
}

Result<void> Hunt::generate_strategic_grid(Level level, Random& random, const Progress& progress) {
    return find_trap({puzzle_.values.size(), level}, random, progress).map([this](Puzzle trap) {
        *this = Hunt(std::move(trap));
        compute_optimal_path_dp();
    });
}

Complexity Hunt::get_complexity_analysis() const {
    const Size size = puzzle_.values.size();
    Complexity analysis{static_cast<std::int64_t>(size.area()), size.rows + size.columns - 2};
    analysis.text = {Message("cheese.analysis.time")
                         .with("rows", size.rows)
                         .with("columns", size.columns)
                         .with("cells", analysis.table_cells),
                     Message("cheese.analysis.space").with("cells", analysis.table_cells),
                     Message("cheese.analysis.path").with("steps", analysis.path_steps),
                     Message("cheese.analysis.square")};
    return analysis;
}

}  // namespace marelle::cheese
