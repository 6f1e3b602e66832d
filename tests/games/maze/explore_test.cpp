#include "games/maze/hints/explore.hpp"

#include "games/maze/fixtures.hpp"

namespace marelle::maze {
namespace {

using testing::HasSubstr;

constexpr std::string_view island =
    "+---+---+---+\n"
    "| S         |\n"
    "+   +   +   +\n"
    "|     G     |\n"
    "+   +   +   +\n"
    "|           |\n"
    "+---+---+---+\n";

constexpr std::array all_explorers{Explorer::flood, Explorer::depth, Explorer::wall};

TEST(MazeExplorers, WinPerfectMazesAndHitNoWallTwice) {
    for (int seed = 0; seed < 30; ++seed) {
        const Mode mode = seed % 2 == 0 ? Mode::stars : Mode::exit;
        const Puzzle puzzle =
            generated({.size = {2 + seed % 7, 9}, .mode = mode, .loops = 0}, seed);
        for (const Explorer explorer : all_explorers) {
            const Exploration run = explore(puzzle, explorer).value();
            State state = start(puzzle).value();
            for (const Step& step : run.steps) {
                ASSERT_TRUE(play(puzzle, state, step.direction));
            }
            EXPECT_TRUE(run.finished && finished(puzzle, state)) << name_of(explorer) << seed;
            EXPECT_EQ(run.steps, state.seen.steps);
            EXPECT_EQ(run.hits, state.seen.hits);
            const Review result = review(puzzle, state);
            EXPECT_EQ(result.repeated_hits + result.border_hits, 0);
        }
    }
}

TEST(MazeExplorers, FloodAndDepthWinExactlyWhenThereIsAWay) {
    Random random(4);
    for (int round = 0; round < 100; ++round) {
        const Puzzle puzzle{
            scattered_walls({7, 8}, 45, random), {3, 3}, {{0, 0}, {6, 7}}, Mode::exit};
        for (const Explorer explorer : {Explorer::flood, Explorer::depth}) {
            EXPECT_EQ(explore(puzzle, explorer)->finished, solve(puzzle).path.has_value());
        }
        EXPECT_TRUE(explore(puzzle, Explorer::wall));
    }
}

TEST(MazeExplorers, TheWallFollowerStopsAfterOneCircle) {
    const Exploration run = explore(drawn(island, Mode::exit), Explorer::wall).value();
    EXPECT_FALSE(run.finished);
    EXPECT_EQ(run.steps.size(), 8);
    EXPECT_THAT(run.text.text(), HasSubstr("circles"));
}

TEST(MazeExplorers, AWallNeverTriedChangesNothing) {
    for (const Explorer explorer : all_explorers) {
        Puzzle puzzle = generated({.size = {9, 9}, .mode = Mode::exit}, 5);
        const Exploration run = explore(puzzle, explorer).value();
        Walls met(size_of(puzzle));
        for (const Step& step : run.steps) {
            met.set_wall(step.from, step.direction, step.hit);
        }
        ASSERT_NE(met, puzzle.walls);
        puzzle.walls = met;
        EXPECT_EQ(explore(puzzle, explorer)->steps, run.steps);
    }
}

TEST(MazeExplorers, GoPastTheSizeOfGamesAndCanBeStopped) {
    const Puzzle puzzle = generated({.size = {100, 100}}, 1);
    EXPECT_TRUE(explore(puzzle, Explorer::flood)->finished);
    EXPECT_THAT(error_of(explore(puzzle, Explorer::depth, [](double) { return false; })),
                HasSubstr("stopped"));
}

// Each hint floods the maze anew, so this also checks the rings that the explorer keeps.
TEST(MazeHints, AreTheFloodExplorersMoves) {
    for (int seed = 0; seed < 30; ++seed) {
        const Mode mode = seed % 3 == 0 ? Mode::stars : Mode::exit;
        const Puzzle puzzle = generated({.size = {8, 7}, .level = Level::hard, .mode = mode}, seed);
        const Exploration run = explore(puzzle, Explorer::flood).value();
        State state = start(puzzle).value();
        for (const Step& step : run.steps) {
            ASSERT_EQ(hint(puzzle, state).value().direction, step.direction);
            ASSERT_TRUE(play(puzzle, state, step.direction));
        }
        EXPECT_FALSE(hint(puzzle, state));
    }
}

TEST(MazeHints, FinishAnyGameWithoutALapse) {
    Random random(6);
    for (int seed = 0; seed < 40; ++seed) {
        const Puzzle puzzle = generated({.mode = seed % 2 == 0 ? Mode::stars : Mode::exit}, seed);
        State state = start(puzzle).value();
        for (int moves = 0; moves < 40 && !finished(puzzle, state); ++moves) {
            ASSERT_TRUE(
                play(puzzle, state, moves == 30 ? Move(Restart{}) : random.pick(directions)));
        }
        for (int moves = 0; !finished(puzzle, state); ++moves) {
            ASSERT_LT(moves, 1000);
            const Direction next = hint(puzzle, state).value().direction;
            ASSERT_NE(known_side(state.seen, state.seen.position, next), Side::wall);
            ASSERT_TRUE(play(puzzle, state, next));
        }
    }
}

TEST(MazeHints, GiveTheirReason) {
    const auto reason = [](Mode mode, std::string_view line) {
        const Puzzle puzzle = drawn(serpent, mode);
        return hint(puzzle, after(puzzle, line)).value().text.text();
    };
    EXPECT_THAT(reason(Mode::stars, "d"), HasSubstr("Try going down: there is a star"));
    EXPECT_THAT(reason(Mode::stars, "d s restart"), HasSubstr("Go down: passages you know"));
    EXPECT_THAT(reason(Mode::stars, "d s z"), HasSubstr("it leads to 0,1"));
    EXPECT_THAT(reason(Mode::exit, ""), HasSubstr("only 4 steps could meet a wall"));
    EXPECT_THAT(reason(Mode::exit, "ssdd"),
                HasSubstr("leads to 0,1. From there to the exit, only 3 steps"));
}

TEST(MazeReview, CountsWhatMemoryWouldHaveSaved) {
    const Puzzle puzzle = drawn(serpent);
    // The border twice, then one wall twice from the left and once from the right.
    const Review result = review(puzzle, after(puzzle, "zz dd ssdzz q dss"));
    EXPECT_EQ(result.border_hits, 2);
    EXPECT_EQ(result.repeated_hits, 2);
    EXPECT_EQ(result.text.at(2).text(),
              "Avoidable hits: 2 on a wall already met and 2 on the border.");
    EXPECT_TRUE(result.shortest.empty());
    EXPECT_EQ(result.par, review(puzzle, after(puzzle, "ssdzzdss")).par);
}

TEST(MazeReview, ParIsWhatCannotBeGuessed) {
    const Puzzle open = drawn(island, Mode::exit);
    EXPECT_EQ(review(open, after(open, "ds")).par, 0);
    // Whatever the tie-break, the side facing the exit is tried first.
    const Puzzle detour = drawn("+-+-+\n|S|G|\n+ + +\n|   |\n+-+-+\n", Mode::exit);
    const Review result = review(detour, after(detour, "sdz"));
    EXPECT_EQ(result.par, 1);
    EXPECT_EQ(to_letters(result.shortest), "sdz");
    EXPECT_THAT(result.text.at(1).text(), HasSubstr("1 under par"));
}

}  // namespace
}  // namespace marelle::maze
