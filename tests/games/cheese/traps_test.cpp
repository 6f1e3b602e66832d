#include "games/cheese/solver/traps.hpp"

#include <set>

#include "games/cheese/paths.hpp"
#include "play/library.hpp"

namespace marelle::cheese::testing {
namespace {

using Cheese = Grid<std::int32_t>;

/// The richest path of `steps` more steps, with `cell` included; -1 outside the grid.
int richest(const Cheese& cheese, Position cell, int steps) {
    if (!cheese.size().contains(cell)) {
        return -1;
    }
    if (steps == 0) {
        return cheese[cell];
    }
    return cheese[cell] + std::max({0, richest(cheese, after(cell, Move::right), steps - 1),
                                    richest(cheese, after(cell, Move::down), steps - 1)});
}

/// The definition of a trap, followed to the letter.
bool fools_greedy_players(const Cheese& cheese, int longest_sight) {
    const Score best = Hunt({cheese}).compute_optimal_score_dp();
    for (int sight = 1; sight <= longest_sight; ++sight) {
        Grid<int> luckiest(cheese.size(), -1);
        luckiest[{0, 0}] = 0;
        for (const Position cell : cheese.positions()) {
            const std::array next{after(cell, Move::right), after(cell, Move::down)};
            const int top =
                std::max(richest(cheese, next[0], sight - 1), richest(cheese, next[1], sight - 1));
            for (const Position to : next) {
                if (luckiest[cell] >= 0 && top >= 0 && richest(cheese, to, sight - 1) == top) {
                    luckiest[to] = std::max(luckiest[to], luckiest[cell] + cheese[to]);
                }
            }
        }
        if (luckiest.cells().back() == best) {
            return false;
        }
    }
    return true;
}

/// The grid whose cells, but for the start and the end, are the bits of `pattern`.
Cheese grid_of(Size size, unsigned pattern) {
    Cheese cheese(size);
    for (std::size_t cell = 1; cell + 1 < size.area(); ++cell) {
        cheese.cells()[cell] = static_cast<int>(pattern >> (cell - 1) & 1);
    }
    return cheese;
}

constexpr std::array trap_levels{Level::easy, Level::medium, Level::hard};

TEST(Traps, TheProofAgreesWithTheDefinitionOnEverySmallGrid) {
    for (unsigned pattern = 0; pattern < 1 << 10; ++pattern) {
        for (const Size size : {Size{3, 4}, Size{2, 6}}) {
            const Cheese cheese = grid_of(size, pattern);
            for (int sight = 1; sight <= 3; ++sight) {
                ASSERT_EQ(is_trap(cheese, sight), fools_greedy_players(cheese, sight)) << pattern;
            }
        }
    }
}

TEST(Traps, ASizeIsRefusedExactlyWhereNoTrapExists) {
    for (const Size size :
         {Size{1, 9}, {2, 2}, {2, 3}, {2, 4}, {5, 2}, {2, 6}, {3, 3}, {4, 3}, {3, 5}, {4, 4}}) {
        for (const Level level : trap_levels) {
            bool exists = false;
            for (unsigned pattern = 0; !exists && pattern < 1U << (size.area() - 2); ++pattern) {
                exists = is_trap(grid_of(size, pattern), static_cast<int>(level) + 1);
            }
            Random random(1);
            EXPECT_EQ(generate({size, level}, random).has_value(), exists)
                << size.rows << "x" << size.columns << name_of(level);
        }
    }
    EXPECT_THAT(check_params({{3, 3}, Level::easy}).error().text(), ::testing::HasSubstr("4×4"));
    EXPECT_FALSE(check_params({{8, 8}, Level::expert}));
}

TEST(Traps, GenerateStrategicGridGivesATrapAndItsResults) {
    for (const Size size : {Size{5, 5}, {5, 30}, {30, 30}, {100, 70}}) {
        for (const Level level : trap_levels) {
            Random random(3);
            Hunt hunt({Cheese(size)});
            ASSERT_TRUE(hunt.generate_strategic_grid(level, random));
            EXPECT_EQ((hunt.puzzle().values[{0, 0}]), 0);
            EXPECT_TRUE(fools_greedy_players(hunt.puzzle().values, static_cast<int>(level) + 1));
            EXPECT_EQ(sum_along(hunt.puzzle(), hunt.optimal_path()), hunt.max_score());
        }
    }
}

TEST(Traps, NoHabitUsuallyWins) {
    constexpr int grids = 100;
    for (const Size size : {Size{5, 5}, {6, 11}}) {
        int starts_right = 0;
        std::set<std::string> codes;
        for (int seed = 0; seed < grids; ++seed) {
            Random random(seed);
            Hunt hunt(generate({size, Level::hard}, random).value());
            const Path& best = hunt.compute_optimal_path_dp();
            starts_right += best[1].column;
            EXPECT_NE(best[size.columns - 1], (Position{0, size.columns - 1}))
                << "along the top edge";
            EXPECT_NE(best[size.rows - 1], (Position{size.rows - 1, 0})) << "along the left edge";
            codes.insert(to_code(hunt.puzzle()));
        }
        EXPECT_NEAR(starts_right, grids * 0.5, 15);
        EXPECT_GE(codes.size(), 95U);
    }
}

TEST(Traps, EveryLibraryEntryIsATrapOfItsShelf) {
    ASSERT_EQ(shelves_of(cheese::Game{}).size(), 11U * 3);
    for (const Shelf& shelf : shelves_of(cheese::Game{})) {
        ASSERT_GE(shelf.codes.size(), 30U);
        int number = 0;
        for (const std::string_view code : shelf.codes) {
            const Puzzle puzzle = from_code(code).value();
            EXPECT_EQ(size_of(puzzle), (Size{shelf.side, shelf.side}));
            EXPECT_EQ(puzzle.label, (Label{shelf.level, ++number}));
            EXPECT_TRUE(fools_greedy_players(puzzle.values, static_cast<int>(shelf.level) + 1))
                << code;
        }
    }
}

}  // namespace
}  // namespace marelle::cheese::testing
