// The cheese hunt against a bare textbook loop, and its growth with the number of cells.

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "../ratio.hpp"
#include "marelle/cheese.hpp"

namespace marelle::cheese {
namespace {

constexpr int large_side = 2000;
/// A tenth as many cells.
constexpr int small_side = 632;

struct Best {
    Score score = 0;
    std::vector<Position> path;
};

/// The table and the path with no class, no check and no variant.
Best textbook(std::span<const std::int32_t> cheese, int side) {
    const auto width = static_cast<std::size_t>(side);
    std::vector<Score> table(cheese.size());
    for (std::size_t j = 1; j < width; ++j) {
        table[j] = table[j - 1] + cheese[j];
    }
    for (std::size_t row = width; row < table.size(); row += width) {
        table[row] = table[row - width] + cheese[row];
        for (std::size_t at = row + 1; at < row + width; ++at) {
            table[at] = std::max(table[at - width], table[at - 1]) + cheese[at];
        }
    }
    Best best{table.back(), {{side - 1, side - 1}}};
    for (Position cell = best.path.back(); cell != Position{0, 0}; best.path.push_back(cell)) {
        const std::size_t at = Size{side, side}.index_of(cell);
        const bool up = cell.column == 0 || (cell.row > 0 && table[at - width] >= table[at - 1]);
        --(up ? cell.row : cell.column);
    }
    std::reverse(best.path.begin(), best.path.end());
    return best;
}

Puzzle trap(int side, std::uint64_t seed = 1) {
    Random random(seed);
    Result<Puzzle> puzzle = generate({{side, side}, Level::hard}, random);
    bench::require(puzzle.has_value(), "a trap");
    return std::move(*puzzle);
}

bench::Ratio solving(int side) {
    Hunt hunt(trap(side));
    const std::span<const std::int32_t> cells = hunt.puzzle().values.cells();
    Best expected;
    const auto bare = [&] { expected = textbook(cells, side); };
    const auto solve = [&] {
        hunt.compute_optimal_score_dp();
        hunt.compute_optimal_path_dp();
    };
    // The two are so close that they take turns, or a slow moment of the machine would decide.
    double peer = bench::best_seconds(bare);
    double ours = bench::best_seconds(solve);
    for (int turn = 1; turn < 3; ++turn) {
        peer = std::min(peer, bench::best_seconds(bare));
        ours = std::min(ours, bench::best_seconds(solve));
    }
    bench::require(hunt.max_score() == expected.score, "the best score");
    bench::require(hunt.optimal_path() == expected.path, "the best path");
    return {fmt::format("score and path, {0}x{0}", side), ours, peer, 1 / 1.2};
}

/// Over several seeds, since a grid that is no trap is drawn again.
double generating(int side) {
    constexpr int seeds = 4;
    const auto make_all = [side] {
        for (int seed = 0; seed < seeds; ++seed) {
            trap(side, seed);
        }
    };
    return bench::best_seconds(make_all) / seeds;
}

bench::Ratio growth(std::string_view work, double large, double small) {
    return {fmt::format("{}: 10 times the cells", work), large, small, 1 / 12.0,
            fmt::format("{:.1f} times the time", large / small)};
}

}  // namespace
}  // namespace marelle::cheese

int main() {
    using namespace marelle::cheese;
    marelle::bench::use_fresh_memory();
    std::vector<marelle::bench::Ratio> ratios{solving(30), solving(small_side),
                                              solving(large_side)};
    ratios.push_back(growth("score and path", ratios[2].ours, ratios[1].ours));
    ratios.push_back(growth("generate hard", generating(large_side), generating(small_side)));
    print_ratios(ratios);
    return marelle::bench::exit_status;
}
