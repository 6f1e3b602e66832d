#include "terminal/player.hpp"

namespace marelle::binero {
namespace {

class BineroScreen : public Player {
protected:
    /// The first starter grid, with no colour, so that the text shows everything.
    std::string after_keys(std::string_view keys) {
        look.colour = false;
        return after(Session<Game>::begin(starter(1).value()).value(), keys);
    }
};

TEST_F(BineroScreen, ShowsCluesDigitsAndCounts) {
    const std::string screen = after_keys("0 l 1 j à");
    EXPECT_THAT(screen, HasSubstr("1│ 0 │ 1 │ · │ · │  1  1"));
    EXPECT_THAT(screen, HasSubstr("2│[1]│ 0 │[1]│ · │  1  2"));
    EXPECT_THAT(screen, HasSubstr("Column B: 2×0, 1×1"));
}

TEST_F(BineroScreen, AClueIsLocked) {
    EXPECT_THAT(after_keys("down 1"), HasSubstr("A2 is a clue"));
    EXPECT_THAT(after_keys("down 1 right"), Not(HasSubstr("A2 is a clue")));
}

TEST_F(BineroScreen, GoingRoundInACellIsOneMove) {
    after_keys("space space right space space space @0,2 @0,2 @0,3 1 delete");
    EXPECT_THAT(kept_moves(), testing::ElementsAre("A1=1 C1=0 D1=1 D1="));
}

TEST_F(BineroScreen, UndoRedoAndTheBookmark) {
    EXPECT_THAT(after_keys("0 m right 1 right 0 b"), HasSubstr("1│ 0 │ · │ · │"));
    EXPECT_THAT(after_keys("0 right 1 down down u u r"), HasSubstr("1│ 0 │ · │ · │"));
    EXPECT_THAT(text_of(shown), HasSubstr("Column A"));
}

TEST_F(BineroScreen, AHintLightsItsCellsThenExplainsAndCountsOnce) {
    const std::string nudged = after_keys("i");
    EXPECT_THAT(nudged, testing::AllOf(HasSubstr(">·<"), HasSubstr("("), HasSubstr("Look at")));
    EXPECT_THAT(after_keys("i i i"), testing::AllOf(Not(HasSubstr(">·<")), HasSubstr("cannot be")));
    EXPECT_EQ(read_file(kept_files().front()).and_then(read_save).value().help.hints, 1);
}

TEST_F(BineroScreen, BrokenRulesAreShownOnlyWhenAsked) {
    EXPECT_THAT(after_keys("down right 1"), Not(HasSubstr("!1!")));
    EXPECT_THAT(after_keys("down right 1 v"), HasSubstr("2│!1!│!1!│!1!│"));
    EXPECT_THAT(after_keys("e down right 1"), HasSubstr("2│!1!│!1!│!1!│"));
}

TEST_F(BineroScreen, SignsStandOnTheLinesAndAreChecked) {
    look.colour = false;
    const Puzzle puzzle = read("0=. . .\n    x\n. 1 . .\n. . . .\n. . . .\n").value();
    const std::string screen = after(Session<Game>::begin(puzzle).value(), "right 1 v");
    EXPECT_THAT(screen, HasSubstr("Binero with signs: 4×4"));
    EXPECT_THAT(screen, HasSubstr("1│!0!=!1!│ · │ · │"));
    EXPECT_THAT(screen, HasSubstr(" ├───┼───┼─×─┼───┤"));
    EXPECT_THAT(screen, HasSubstr("A1 and B1 differ"));
}

TEST_F(BineroScreen, ALargeBoardScrollsWithTheCursorUnderItsLabels) {
    std::string keys = "end";
    for (int row = 0; row < 29; ++row) {
        keys += " down";
    }
    const std::string screen = after(begun(Game{}, "size=30 seed=1"), keys + " @29,28");
    EXPECT_THAT(screen, testing::AllOf(HasSubstr("AC AD"), HasSubstr("Column AC"), HasSubstr("↑")));
}

}  // namespace
}  // namespace marelle::binero
