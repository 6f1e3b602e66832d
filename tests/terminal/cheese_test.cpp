#include "terminal/player.hpp"

namespace marelle::cheese {
namespace {

class CheeseScreen : public Player {
protected:
    std::string after_keys(std::string_view keys, std::string_view table = "0 1 0\n1 0 0\n1 1 0") {
        return after(Session<Game>::begin(read(table).value()).value(), keys);
    }

    /// The screen after `keys` in the lesson that follows a game.
    std::string in_lesson(const std::string& keys) { return after_keys("d d s s enter " + keys); }
};

TEST_F(CheeseScreen, OneKeyIsOneStep) {
    EXPECT_THAT(
        after_keys("right j"),
        testing::AllOf(HasSubstr("1│ → │ ↓ │ · │"), HasSubstr("2│ ▲ │ R │"), HasSubstr("Score 1")));
    EXPECT_THAT(after_keys("q"), HasSubstr("only goes right or down"));
}

TEST_F(CheeseScreen, TheEndSetsTheBestPathAgainstThePathPlayed) {
    const std::string screen = after_keys("d d s s");
    EXPECT_THAT(screen, testing::ContainsRegex("Your path: 1 +Best path: 3"));
    EXPECT_THAT(screen, HasSubstr("1│ → │ ▲→│ ↓ │   1│ ↓ │ ▲ │ · │"));
}

TEST_F(CheeseScreen, OnlyAPerfectGameMarksItsPuzzle) {
    const Session<Game> session = begun(Game{}, "size=5 number=1");
    Hunt hunt(session.puzzle());
    const std::vector<Position> best = hunt.compute_optimal_path_dp();
    std::string keys;
    for (std::size_t step = 1; step < best.size(); ++step) {
        keys += best[step].row == best[step - 1].row ? "d " : "s ";
    }
    ASSERT_THAT(after(session, "d s d s d s d s"), HasSubstr("Best path"));
    EXPECT_TRUE(read_wins().value().empty());
    EXPECT_THAT(after(session, keys), HasSubstr("A perfect game"));
    EXPECT_EQ(read_wins().value().size(), 1);
}

TEST_F(CheeseScreen, TheLessonStepsBothWays) {
    EXPECT_THAT(in_lesson("right right right left"),
                testing::AllOf(HasSubstr("Step 2/14"), HasSubstr("1│ (0)│▲[1]│  · │")));
    EXPECT_THAT(in_lesson("end"), HasSubstr("3│▲ 2*│▲ 3*│  3*│"));
}

TEST_F(CheeseScreen, ThePupilFillsTheTableAndRebuildsThePath) {
    EXPECT_THAT(in_lesson("tab 0 enter 0 enter"), HasSubstr("You forgot"));
    EXPECT_THAT(in_lesson("tab 0 enter 7 backspace 1 enter i"), HasSubstr("C(2,1) = ?"));
    EXPECT_THAT(in_lesson("tab end up"), HasSubstr("Not that one"));
    EXPECT_THAT(in_lesson("tab end up left @2,0 up up"), HasSubstr("with 1 slip"));
}

TEST_F(CheeseScreen, TheComparisonScrollsToItsEnd) {
    EXPECT_THAT(in_lesson("backtab"), testing::ContainsRegex("Plain recursion +3 +19"));
    EXPECT_THAT(in_lesson("backtab pagedown pagedown pagedown"), HasSubstr("Θ(n²)"));
}

TEST_F(CheeseScreen, ATableOfWeightsShowsItsNumbers) {
    EXPECT_THAT(after_keys("s", "0 -12\n5 300"), HasSubstr("2│  R │300 │"));
    EXPECT_THAT(after_keys("s d enter end", "0 -12\n5 300"), HasSubstr("+300 305*"));
}

}  // namespace
}  // namespace marelle::cheese
