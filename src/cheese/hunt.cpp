// The dynamic programme, kept as plain as its formula: pupils read this file.

#include <algorithm>
#include <utility>

#include "cheese/rules.hpp"
#include "cheese/traps.hpp"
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
    return weighted_ ? value_of(puzzle_, {i - 1, j - 1}) : ExisteFromage(i, j);
}

Score Hunt::compute_optimal_score_dp() {
    const int rows = puzzle_.values.rows();
    const int columns = puzzle_.values.columns();
    Grid<Score> table(Size{rows, columns});
    const auto C = [&table](int i, int j) -> Score& { return table[{i - 1, j - 1}]; };

    // The start has no neighbour, and the first row and the first column have only one.
    C(1, 1) = cell_value(1, 1);
    for (int j = 2; j <= columns; ++j) {
        C(1, j) = C(1, j - 1) + cell_value(1, j);
    }
    for (int i = 2; i <= rows; ++i) {
        C(i, 1) = C(i - 1, 1) + cell_value(i, 1);
        for (int j = 2; j <= columns; ++j) {
            C(i, j) = best_of(puzzle_.rules, C(i - 1, j), C(i, j - 1)) + cell_value(i, j);
        }
    }

    max_score_ = C(rows, columns);
    dp_table_ = std::move(table);
    return max_score_;
}

const std::vector<Position>& Hunt::compute_optimal_path_dp() {
    if (dp_table_.size() != puzzle_.values.size()) {
        compute_optimal_score_dp();
    }
    optimal_path_ = {last_cell(puzzle_)};
    while (optimal_path_.back() != Position{0, 0}) {
        optimal_path_.push_back(best_neighbour(puzzle_.rules, dp_table_, optimal_path_.back()));
    }
    std::reverse(optimal_path_.begin(), optimal_path_.end());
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
