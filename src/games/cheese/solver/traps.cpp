// Chance rarely gives a trap on a small grid, and a planted one would be recognised after a few
// games. So the search starts from a random grid and moves one cheese at a time, keeping each
// change that leaves greedy players no more ways to the best score than before, until they have
// none.

#include "games/cheese/solver/traps.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "base/limits.hpp"
#include "base/words.hpp"
#include "games/cheese/rules/game.hpp"

namespace marelle::cheese {
namespace {

constexpr int longest_sight = 3;
using Cheese = Grid<std::int32_t>;

/// What lies ahead of a cell, with its own cheese included.
struct Outlook {
    /// The richest path to the end; below any score for a cell outside the grid.
    int best = -1;
    /// `seen[k]` is the richest path of k more steps, which a player with a sight of k + 1
    /// compares.
    std::array<int, longest_sight> seen{-1, -1, -1};
    /// `escapes[k]` counts the best paths which that player may follow, up to a ceiling.
    std::array<int, longest_sight> escapes{};
};

Outlook outlook_of(int cheese, const Outlook& right, const Outlook& down) {
    constexpr int ceiling = 1 << 20;
    const int best = std::max(right.best, down.best);
    Outlook here{cheese + best};
    int nearer = 0;
    for (int k = 0; k < longest_sight; ++k) {
        const int richest = std::max(right.seen[k], down.seen[k]);
        const int by_right = int{right.best == best} & int{right.seen[k] == richest};
        const int by_down = int{down.best == best} & int{down.seen[k] == richest};
        here.escapes[k] =
            std::min(by_right * right.escapes[k] + by_down * down.escapes[k], ceiling);
        here.seen[k] = cheese + nearer;
        nearer = richest;
    }
    return here;
}

/// The outlooks of the start and of its two neighbours, from one pass backwards over the grid.
struct Survey {
    Outlook start;
    Outlook right;
    Outlook down;

    int escapes(int sight) const {
        return std::accumulate(start.escapes.begin(), start.escapes.begin() + sight, 0);
    }
};

Survey survey(const Cheese& cheese) {
    // Until it is overwritten, an entry is that of the cell below. The last is outside the grid.
    std::vector<Outlook> row(static_cast<std::size_t>(cheese.columns()) + 1);
    row[cheese.columns() - 1] = {0, {0, 0, 0}, {1, 1, 1}};
    Outlook below_start;
    for (int i = cheese.rows() - 1; i >= 0; --i) {
        below_start = row.front();
        const std::span<const std::int32_t> cells = cheese.row(i);
        for (int j = cheese.columns() - 1; j >= 0; --j) {
            row[j] = outlook_of(cells[j], row[j + 1], row[j]);
        }
    }
    return {row[0], row[1], below_start};
}

/// A grid with about a third of its cells holding cheese.
Cheese scatter(Size size, Random& random) {
    const int percent = random.between(28, 42);
    Cheese cheese(size);
    for (std::int32_t& cell : cheese.cells().subspan(1)) {
        cell = random.chance(percent) ? 1 : 0;
    }
    return cheese;
}

/// How many of the two paths along the edges have the best score.
int winning_edges(const Cheese& cheese, int best) {
    const int last_row = cheese.rows() - 1;
    const int last_column = cheese.columns() - 1;
    int by_top = 0;
    int by_left = 0;
    for (int j = 1; j <= last_column; ++j) {
        by_top += cheese[{0, j}];
        by_left += cheese[{last_row, j}];
    }
    for (int i = 1; i <= last_row; ++i) {
        by_top += cheese[{i, last_column}];
        by_left += cheese[{i, 0}];
    }
    return int{by_top == best} + int{by_left == best};
}

/// What one try asks of a grid. Beyond being a trap, it should beat the habits that need no
/// thought: always starting the same way, or following an edge.
struct Wishes {
    int sight = 1;
    std::optional<Move> losing_start;
    bool edges_lose = false;
};

/// 0 for a grid that grants every wish.
int shortfall(const Cheese& cheese, const Wishes& wishes) {
    const Survey found = survey(cheese);
    int total = found.escapes(wishes.sight);
    if (wishes.losing_start) {
        const int lead = found.right.best - found.down.best;
        total += std::max(0, 1 + (*wishes.losing_start == Move::right ? lead : -lead));
    }
    return total + (wishes.edges_lose ? winning_edges(cheese, found.start.best) : 0);
}

/// Moves cheese about until the wishes are granted. False if a bounded number of changes fails.
bool improve(Cheese& cheese, const Wishes& wishes, Random& random) {
    constexpr int changes = 1000;
    const std::span<std::int32_t> cells = cheese.cells().subspan(1);
    int current = shortfall(cheese, wishes);
    for (int change = 0; change < changes && current > 0; ++change) {
        std::int32_t& first = cells[random.below(static_cast<int>(cells.size()))];
        std::int32_t& second = cells[random.below(static_cast<int>(cells.size()))];
        if (first == second) {
            continue;
        }
        std::swap(first, second);
        const int changed = shortfall(cheese, wishes);
        if (changed <= current) {
            current = changed;
        } else {
            std::swap(first, second);
        }
    }
    return current == 0;
}

int sight_of(Level level) {
    return static_cast<int>(level) + 1;
}

/// A trap needs the steps that the player sees, two more to outweigh the bait, and the last step,
/// which every path shares. 3×3 has them, but its paths meet too soon.
bool trap_exists(Size size, int sight) {
    const int steps = size.rows + size.columns - 2;
    return size.shorter_side() >= 2 && steps >= sight + 3 && size != Size{3, 3};
}

}  // namespace

bool is_trap(const Cheese& cheese, int sight) {
    assert(sight >= 1 && sight <= longest_sight);
    return survey(cheese).escapes(sight) == 0;
}

Result<void> check_params(const Params& params) {
    if (params.level > Level::hard) {
        return fail(Message("cheese.no_such_level").with("level", level_message(params.level)));
    }
    if (const Result<void> sides = check_sides(params.size, 1, limits::tool_side); !sides) {
        return sides;
    }
    const int sight = sight_of(params.level);
    if (trap_exists(params.size, sight)) {
        return {};
    }
    Size nearest{std::max(params.size.rows, 2), std::max(params.size.columns, 2)};
    while (!trap_exists(nearest, sight)) {
        nearest = {nearest.rows + 1, nearest.columns + 1};
    }
    return fail(Message("cheese.too_small")
                    .with("size", size_text(params.size))
                    .with("level", level_message(params.level))
                    .with("sight", sight)
                    .with("nearest", size_text(nearest)));
}

Result<Puzzle> find_trap(const Params& params, Random& random, const Progress& progress) {
    if (const Result<void> possible = check_params(params); !possible) {
        return fail(possible.error());
    }
    // Past the sizes that are played, nearly every grid is a trap already.
    const bool played = params.size.longer_side() <= limits::play_side;
    constexpr int fussy_tries = 40;
    constexpr int tries = 2000;
    const Move losing_start = random.chance(50) ? Move::right : Move::down;
    for (int attempt = 0; attempt < tries; ++attempt) {
        if (!keep_going(progress)) {
            return fail(stopped());
        }
        // The smallest grids cannot grant every wish, so they are given up one after the other.
        Wishes wishes{sight_of(params.level)};
        wishes.edges_lose = attempt < fussy_tries;
        if (attempt < 2 * fussy_tries) {
            wishes.losing_start = losing_start;
        }
        Cheese cheese = scatter(params.size, random);
        if (played ? improve(cheese, wishes, random) : is_trap(cheese, wishes.sight)) {
            return Puzzle{std::move(cheese), {}, {params.level}};
        }
    }
    return fail(Message("cheese.no_trap_found").with("tries", tries));
}

Result<Puzzle> generate(const Params& params, Random& random, const Progress& progress) {
    return check_params(params).and_then([&] {
        Hunt hunt(Puzzle{Cheese(params.size)});
        return hunt.generate_strategic_grid(params.level, random, progress).map([&hunt] {
            return hunt.puzzle();
        });
    });
}

}  // namespace marelle::cheese
