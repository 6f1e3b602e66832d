#include "terminal/player.hpp"

namespace marelle::maze {
namespace {

class MazeScreen : public Player {
protected:
    /// A U: down from 0,0, right, then up to the exit.
    std::string after_keys(std::string_view keys) {
        Puzzle puzzle = read(R"([["1110", "1110"], ["1001", "0101"]])").value();
        puzzle = {puzzle.walls, {0, 0}, {{0, 1}}, Mode::exit};
        return after(Session<Game>::begin(puzzle).value(), keys);
    }
};

TEST_F(MazeScreen, AHitIsSeenAtOnceAndOnlyChalkRemembersIt) {
    EXPECT_THAT(after_keys(""), testing::AllOf(HasSubstr("│ O   S │"), HasSubstr("Exit 1,0")));
    EXPECT_THAT(after_keys("d"), testing::AllOf(HasSubstr("│ O x S │"), HasSubstr("a wall on")));
    EXPECT_THAT(after_keys("d s"), HasSubstr("│ *   S │"));
    EXPECT_THAT(after_keys("d s c"), HasSubstr("│ · │ S │"));
}

TEST_F(MazeScreen, SpaceWalksBackToTheLastHit) {
    EXPECT_THAT(after_keys("j @1,1 l space"), HasSubstr("Position 1,1"));
}

TEST_F(MazeScreen, TheEndRevealsTheWallsWithParAndAStrayKeyLeavesItThere) {
    const std::string screen = after_keys("right down right up q");
    EXPECT_THAT(screen, testing::AllOf(HasSubstr("│ D x S │"), HasSubstr("Par 1")));
    EXPECT_THAT(after_keys("down right up q e end"), HasSubstr("The explorer reached the exit"));
    EXPECT_THAT(after_keys("down right up e tab tab tab end left"), HasSubstr("Step 2/3"));
}

TEST_F(MazeScreen, WallsThatWereNotMetChangeNothingOnScreen) {
    for (const char* options : {"size=6 seed=1", "size=15 seed=1"}) {
        const Puzzle puzzle = begun(Game{}, options).puzzle();
        const Puzzle other = begun(Game{}, "seed=2 " + std::string(options)).puzzle();
        const Puzzle twin{other.walls, puzzle.start, puzzle.exits, puzzle.mode, puzzle.label};
        ASSERT_NE(twin, puzzle);
        EXPECT_EQ(after(Session<Game>::begin(puzzle).value(), "c"),
                  after(Session<Game>::begin(twin).value(), "c"));
    }
}

TEST_F(MazeScreen, ATightMazeShowsAHitOnEachSideWithoutColour) {
    Puzzle puzzle{Walls({15, 15}), {0, 0}, {{1, 0}}, Mode::exit};
    puzzle.walls.set_wall({0, 0}, Direction::down, false);
    const Session<Game> session = Session<Game>::begin(puzzle).value();
    EXPECT_THAT(after(session, "right"), HasSubstr("▏O ▌*"));
    EXPECT_THAT(after(session, "left"), HasSubstr("▌O"));
    EXPECT_THAT(after(session, "up"), HasSubstr("▄▄▄___"));
}

TEST_F(MazeScreen, TheNextPuzzleKeepsTheModeAndTheWinIsMarked) {
    const Session<Game> session = begun(Game{}, "size=5 number=1 mode=exit");
    std::string keys;
    const std::vector<Direction> route = solve(session.puzzle()).path.value();
    for (const Direction direction : route) {
        keys.append(name_of(direction)).push_back(' ');
    }
    EXPECT_THAT(after(session, keys + "n"),
                testing::AllOf(HasSubstr("number 2"), HasSubstr("exit S")));
    EXPECT_FALSE(read_wins().value().at(session.save().code).helped);
    EXPECT_THAT(after(session, keys), HasSubstr("second try"));
    EXPECT_FALSE(read_wins().value().at(session.save().code).helped);
}

}  // namespace
}  // namespace marelle::maze
