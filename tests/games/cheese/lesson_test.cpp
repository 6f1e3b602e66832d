#include "games/cheese/hints/lesson.hpp"

#include "games/cheese/paths.hpp"

namespace marelle::cheese::testing {
namespace {

// Its table is 0 3 3 / 5 12 16.
const Puzzle weights = read("0 3 0\n5 7 4\n").value();

TEST(Lesson, ShowsTheFormulaWithItsNumbers) {
    const Lesson lesson(weights);
    EXPECT_EQ(lesson.fill_step({0, 0}).formula, "C(1,1) = 0");
    EXPECT_EQ(lesson.fill_step({0, 1}).formula, "C(1,2) = C(1,1) + 3 = 0 + 3 = 3");
    const LessonStep step = lesson.fill_step({1, 1});
    EXPECT_EQ(step.formula, "C(2,2) = max(C(1,2), C(2,1)) + 7 = max(3, 5) + 7 = 12");
    EXPECT_EQ(step.neighbours, (Path{{0, 1}, {1, 0}}));
    EXPECT_EQ(step.chosen, (Position{1, 0}));
}

TEST(Lesson, FollowsTheVariantsAndCanCountFromZero) {
    const Lesson lesson(read("2 3\n5 -7\n", {.count_start = true, .minimise = true}).value(), true);
    EXPECT_EQ(lesson.fill_step({1, 1}).formula,
              "C(1,1) = min(C(0,1), C(1,0)) + (-7) = min(5, 7) + (-7) = -2");
}

TEST(Lesson, NamesEachTypicalSlip) {
    const Lesson lesson(weights);
    const auto slip_at = [&lesson](Position cell, std::string_view entry) {
        return lesson.judge_entry(cell, entry).slip;
    };
    EXPECT_EQ(slip_at({1, 1}, " 12 "), std::nullopt);
    EXPECT_EQ(slip_at({1, 1}, "15"), Slip::added_both);
    EXPECT_EQ(slip_at({1, 1}, "5"), Slip::forgot_cheese);
    EXPECT_EQ(slip_at({1, 1}, "10"), Slip::took_worse);
    EXPECT_EQ(slip_at({1, 1}, "7"), Slip::took_diagonal);
    EXPECT_EQ(slip_at({1, 2}, "4"), Slip::cell_only);
    EXPECT_EQ(slip_at({1, 1}, "99"), Slip::other);
    EXPECT_EQ(slip_at({1, 1}, "1.5"), Slip::not_a_number);
    EXPECT_EQ(slip_at({0, 0}, "1"), Slip::counted_start);
    EXPECT_EQ(Lesson(read("0 1 0").value()).judge_entry({0, 2}, "2").slip, Slip::extra_cheese);
}

TEST(Lesson, EitherEqualNeighbourIsARightStepBack) {
    const Lesson tie(read("0 1\n1 0\n").value());
    EXPECT_EQ(tie.judge_step_back({1, 1}, {0, 1}).slip, std::nullopt);
    EXPECT_EQ(tie.judge_step_back({1, 1}, {1, 0}).slip, std::nullopt);
    EXPECT_EQ(tie.judge_step_back({1, 1}, {0, 0}).slip, Slip::took_diagonal);
    EXPECT_EQ(Lesson(weights).judge_step_back({1, 1}, {0, 1}).slip, Slip::took_worse);
    EXPECT_EQ(Lesson(weights).judge_step_back({1, 1}, {1, 2}).slip, Slip::not_a_neighbour);
}

TEST(Lesson, OnlyTheTableValueIsRightAndEveryAnswerHasASentence) {
    Random random(1);
    for (int round = 0; round < 20; ++round) {
        const Lesson lesson(random_puzzle(random));
        for (const Position cell : lesson.hunt().dp_table().positions()) {
            const Score entry = lesson.hunt().dp_table()[cell] + random.between(-2, 2);
            const Feedback feedback = lesson.judge_entry(cell, std::to_string(entry));
            EXPECT_EQ(!feedback.slip, entry == lesson.hunt().dp_table()[cell]);
            for (const Message& text :
                 {feedback.text, lesson.fill_step(cell).text, lesson.rebuild_step(cell).text}) {
                EXPECT_NE(text.text(Language::french), text.text(Language::english));
            }
        }
    }
}

}  // namespace
}  // namespace marelle::cheese::testing
