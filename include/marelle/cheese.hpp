#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "marelle/found.hpp"
#include "marelle/grid.hpp"
#include "marelle/level.hpp"
#include "marelle/random.hpp"
#include "marelle/result.hpp"

/// Rémy le Djinakh's cheese hunt: go from the top left to the bottom right, one step right or down
/// at a time, and eat as much cheese as possible.
namespace marelle::cheese {

using Score = std::int64_t;

/// The usual variants of exams and textbooks.
struct Rules {
    /// Counts the value of the start, which is otherwise ignored.
    bool count_start = false;
    /// Makes the smallest sum the best.
    bool minimise = false;

    friend bool operator==(const Rules&, const Rules&) = default;
};

struct Puzzle {
    /// 1 for a cheese and 0 for none, or any weights within ±10^9. At least one cell.
    Grid<std::int32_t> values;
    Rules rules;
    Label label;

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

/// What is wrong with a puzzle made by hand. The other functions need a valid one, and those of
/// `read`, `from_code` and `generate` always are.
Result<void> validate(const Puzzle& puzzle);

/// The first table of a file's content, in any of the formats of docs/formats.md.
Result<Puzzle> read(std::string_view content, Rules rules = {});

/// Every table of the file with its name and its warnings, then the fault that ended the reading if
/// there is one. It is never empty.
std::vector<Found<Puzzle>> read_all(std::string_view content, Rules rules = {});

/// The puzzle's share code, and the reverse.
std::string to_code(const Puzzle& puzzle);
Result<Puzzle> from_code(std::string_view code);

struct Params {
    /// Sides up to 2,000; games go up to 30.
    Size size{6, 6};
    /// `easy`, `medium` and `hard` trap greedy players who look up to 1, 2 and 3 steps ahead.
    Level level = Level::easy;
};

/// A grid proved to be a trap of its level, or why there is none.
Result<Puzzle> generate(const Params& params, Random& random, const Progress& progress = {});

/// What the dynamic programme costs on one grid.
struct Complexity {
    /// The cells of the table, each filled once: Θ(L×C) in time and in space.
    std::int64_t table_cells = 0;
    /// The steps taken to rebuild the path: Θ(L+C).
    std::int64_t path_steps = 0;
    /// The analysis in words, a sentence each.
    std::vector<Message> text;
};

/// The dynamic programme, under the names of the assignment. Its results describe the grid before
/// any cheese is eaten. As in the formula, `i` and `j` count from 1; a `Position` counts from 0.
///
///     C(1,1) = 0        C(i,j) = max(C(i-1,j), C(i,j-1)) + ExisteFromage(i,j)
class Hunt {
public:
    /// The puzzle must be valid.
    explicit Hunt(Puzzle puzzle);

    const Puzzle& puzzle() const { return puzzle_; }

    /// 1 if the cell holds cheese, else 0. O(1).
    int ExisteFromage(int i, int j) const;

    /// What the cell adds to the score, which is `ExisteFromage` unless the table is weighted. Both
    /// give 0 outside the grid. O(1).
    Score cell_value(int i, int j) const;

    /// Fills `dp_table` and returns `max_score`. Θ(L×C).
    Score compute_optimal_score_dp();

    /// Rebuilds `optimal_path` backwards from the table, which it fills first if need be. A tie
    /// goes up. Θ(L+C).
    const std::vector<Position>& compute_optimal_path_dp();

    /// Replaces the puzzle by a trap of the same size, under the usual `Rules`, and computes its
    /// results. On failure nothing changes. Θ(L×C).
    Result<void> generate_strategic_grid(Level level, Random& random,
                                         const Progress& progress = {});

    /// The time and space that this grid takes. O(1).
    Complexity get_complexity_analysis() const;

    /// C(i,j) is `dp_table()[{i - 1, j - 1}]`. Empty until computed.
    const Grid<Score>& dp_table() const { return dp_table_; }
    /// The best score. 0 until computed.
    Score max_score() const { return max_score_; }
    /// The best path, from the start to the end. Empty until computed.
    const std::vector<Position>& optimal_path() const { return optimal_path_; }

private:
    Puzzle puzzle_;
    bool weighted_ = false;
    Grid<Score> dp_table_;
    Score max_score_ = 0;
    std::vector<Position> optimal_path_;
};

}  // namespace marelle::cheese
