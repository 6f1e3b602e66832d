#include <algorithm>

#include "base/limits.hpp"
#include "base/words.hpp"
#include "games/maze/rules/rules.hpp"
#include "games/maze/rules/sides.hpp"
#include "games/maze/solver/carve.hpp"
#include "games/maze/solver/solve.hpp"

namespace marelle::maze {
namespace {

/// What a level asks of a maze, in percentages.
struct Recipe {
    /// The perfect maze's walls to remove. From 4×4 to 30×30, those left stand on 21% to 27% of the
    /// inner edges when easy, 29% to 36% when medium, and 38% to 46% when hard.
    int loops = 0;
    /// The share of the cells that are nearer to the start than the exit is, at least and at most.
    int nearest = 0;
    int farthest = 0;
};

constexpr std::array recipes{Recipe{45, 35, 60}, Recipe{25, 60, 85}, Recipe{5, 85, 100}};

/// Removes `percent` of a perfect maze's inner walls, rounded down, all choices being as likely.
void add_loops(Walls& walls, int percent, Random& random) {
    int standing = (walls.size().rows - 1) * (walls.size().columns - 1);
    int to_remove = standing * percent / 100;
    if (to_remove == 0) {
        return;
    }
    for_each_inner_edge(walls.size(), [&](Position cell, Direction side) {
        if (walls.has_wall(cell, side) && random.below(standing--) < to_remove) {
            walls.set_wall(cell, side, false);
            --to_remove;
        }
    });
}

/// A cell as far from `from` as the recipe asks.
Position far_cell(const Walls& walls, Position from, const Recipe& recipe, Random& random) {
    const int others = static_cast<int>(walls.size().area()) - 1;
    const auto rank_at = [others](int percent) { return (others * percent + 99) / 100; };
    const int rank = random.between(rank_at(recipe.nearest), rank_at(recipe.farthest));
    return cell_by_distance(walls, from, rank);
}

Position draw_start(const Walls& walls, const Params& params, const Recipe& recipe,
                    Random& random) {
    const Size size = walls.size();
    const auto cells = static_cast<int>(size.area());
    if (!params.exit) {
        return size.position_of(random.below(cells));
    }
    if (params.mode == Mode::exit) {
        return far_cell(walls, *params.exit, recipe, random);
    }
    // Stars mode has no use for the distance, which would only hint at the walls.
    const std::size_t skip = random.between(1, cells - 1);
    return size.position_of((size.index_of(*params.exit) + skip) % size.area());
}

}  // namespace

Result<void> check_params(const Params& params) {
    if (Result<void> sides = check_sides(params.size, 2, limits::tool_side); !sides) {
        return sides;
    }
    if (params.level > Level::hard) {
        return fail(Message("maze.level").with("level", level_message(params.level)));
    }
    if (params.loops && (*params.loops < 0 || *params.loops > 100)) {
        return fail(Message("maze.loops").with("loops", *params.loops));
    }
    if (!params.exit) {
        return check_inside(params.size, params.start, {});
    }
    if (params.start == params.exit) {
        return fail(Message("maze.exit_on_start").with("cell", position_text(*params.exit)));
    }
    return check_inside(params.size, params.start, {&*params.exit, 1});
}

Result<Puzzle> generate(const Params& params, Random& random, const Progress& progress) {
    if (const Result<void> checked = check_params(params); !checked) {
        return fail(checked.error());
    }
    Result<Walls> walls = carve(params.size, params.algorithm, random, progress);
    if (!walls) {
        return fail(walls.error());
    }
    const Recipe& recipe = recipes.at(static_cast<std::size_t>(params.level));
    add_loops(*walls, params.loops.value_or(recipe.loops), random);
    const Position start =
        params.start ? *params.start : draw_start(*walls, params, recipe, random);
    const Position exit = params.exit ? *params.exit : far_cell(*walls, start, recipe, random);
    // With loops of the user's own, the level no longer says how hard the maze is.
    const Label label = params.loops ? Label{} : Label{params.level};
    return Puzzle{std::move(*walls), start, {exit}, params.mode, label};
}

}  // namespace marelle::maze
