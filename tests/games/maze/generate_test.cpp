#include <map>

#include "games/maze/fixtures.hpp"

namespace marelle::maze {
namespace {

using testing::HasSubstr;

constexpr std::array all_algorithms{Algorithm::backtracker, Algorithm::wilson, Algorithm::kruskal};

TEST(MazeGenerate, WithoutLoopsEachAlgorithmGivesAPerfectMaze) {
    for (const Algorithm algorithm : all_algorithms) {
        for (const Size size : {Size{2, 2}, Size{2, 9}, Size{9, 2}, Size{15, 15}, Size{200, 300}}) {
            const Puzzle puzzle = generated({.size = size, .algorithm = algorithm, .loops = 0}, 3);
            EXPECT_EQ(solve(puzzle).reachable, static_cast<int>(size.area()));
            EXPECT_EQ(inner_walls(puzzle.walls), (size.rows - 1) * (size.columns - 1));
            EXPECT_NE(puzzle.exits.at(0), puzzle.start);
        }
    }
}

TEST(MazeGenerate, WilsonIsUniform) {
    constexpr int perfect_mazes = 192;
    constexpr int each = 100;
    std::map<std::vector<std::uint8_t>, int> counts;
    for (int seed = 0; seed < perfect_mazes * each; ++seed) {
        const Puzzle puzzle = generated({.size = {3, 3}, .loops = 0}, seed);
        ++counts[{puzzle.walls.masks().begin(), puzzle.walls.masks().end()}];
    }
    ASSERT_EQ(counts.size(), perfect_mazes);
    double chi_square = 0;
    for (const auto& [walls, count] : counts) {
        chi_square += (count - each) * (count - each) / double{each};
    }
    // Chance passes this once in a thousand, with 191 degrees of freedom.
    EXPECT_LT(chi_square, 257);
}

TEST(MazeGenerate, LoopsAreAShareOfTheWalls) {
    EXPECT_EQ(inner_walls(generated({.size = {11, 11}, .loops = 30}, 1).walls), 70);
    EXPECT_EQ(inner_walls(generated({.size = {11, 11}, .loops = 100}, 1).walls), 0);
}

TEST(MazeGenerate, HarderLevelsHaveMoreWallsAndAFartherExit) {
    for (const int side : {4, 10, 30}) {
        int last_walls = 0;
        std::size_t last_steps = 0;
        for (const Level level : {Level::easy, Level::medium, Level::hard}) {
            int walls = 0;
            std::size_t steps = 0;
            for (int seed = 0; seed < 20; ++seed) {
                const Puzzle puzzle = generated({.size = {side, side}, .level = level}, seed);
                walls = inner_walls(puzzle.walls);
                steps += solve(puzzle).path.value().size();
            }
            EXPECT_NEAR(100.0 * walls / (2 * side * (side - 1)), 33.5, 13);
            EXPECT_GT(walls, std::exchange(last_walls, walls));
            EXPECT_GT(steps, std::exchange(last_steps, steps));
        }
    }
}

TEST(MazeGenerate, GivenEndsAreKept) {
    const Position cell{1, 0};
    for (int seed = 0; seed < 40; ++seed) {
        const Mode mode = seed % 2 == 0 ? Mode::stars : Mode::exit;
        const Puzzle from = generated({.size = {2, 2}, .mode = mode, .start = cell}, seed);
        EXPECT_EQ(from.start, cell);
        EXPECT_NE(from.exits.at(0), cell);
        const Puzzle to = generated({.size = {2, 2}, .mode = mode, .exit = cell}, seed);
        EXPECT_EQ(to.exits.at(0), cell);
        EXPECT_NE(to.start, cell);
    }
}

TEST(MazeGenerate, BadParametersAreNamed) {
    EXPECT_THAT(error_of(check_params({.size = {1, 5}})), HasSubstr("from 2 to 2000"));
    EXPECT_TRUE(check_params({.size = {2000, 2}}));
    EXPECT_THAT(error_of(check_params({.level = Level::expert})), HasSubstr("not expert"));
    EXPECT_THAT(error_of(check_params({.loops = 101})), HasSubstr("not 101"));
    EXPECT_THAT(error_of(check_params({.start = Position{0, 6}})), HasSubstr("start 6,0"));
    EXPECT_THAT(error_of(check_params({.exit = Position{-1, 0}})), HasSubstr("exit 0,-1"));
    EXPECT_THAT(error_of(check_params({.start = Position{}, .exit = Position{}})),
                HasSubstr("both"));
}

TEST(MazeGenerate, CanBeStopped) {
    for (const Algorithm algorithm : all_algorithms) {
        Random random(1);
        const Params params{.size = {600, 600}, .algorithm = algorithm};
        EXPECT_THAT(error_of(generate(params, random, [](double) { return false; })),
                    HasSubstr("stopped"));
    }
}

}  // namespace
}  // namespace marelle::maze
