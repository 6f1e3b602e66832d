#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "games/binero/hints/explain.hpp"
#include "plain.hpp"
#include "play/library.hpp"

namespace marelle::binero {
namespace {

using plain::board_of;
using testing::HasSubstr;
using testing::StartsWith;

/// The hint for a grid that is empty but for its first row.
Hint hint_for_row(const std::string& row) {
    const std::string empty = " " + std::string(row.size(), '.');
    const Puzzle puzzle{board_of(row + empty + empty + empty), true};
    return hint(puzzle, {puzzle.clues}).value();
}

bool reads_in_both_languages(const Hint& found) {
    for (const Language language : {Language::english, Language::french}) {
        if (found.nudge.text(language).empty() ||
            found.text.text(language).find(cell_name(found.cell)) == std::string::npos) {
            return false;
        }
    }
    return true;
}

TEST(Hints, ExplainTheEasySteps) {
    const Hint pair = hint_for_row("11....");
    EXPECT_EQ(pair.text.text(),
              "A1 and B1 are both 1. Three 1s cannot be side by side, so C1 is 0.");
    EXPECT_EQ(plain::names_of(pair.reasons), "A1 B1");
    EXPECT_THAT(hint_for_row(".0.0..").text.text(Language::french),
                StartsWith("C1 est entre deux 0, en B1 et D1."));
    EXPECT_EQ(hint_for_row("1..1").text.text(),
              "In row 1, there are already two 1s, the most allowed. So B1 is 0.");
}

TEST(Hints, SayWhyTheOtherDigitFailsInALine) {
    const Hint found = hint_for_row("0....0");
    EXPECT_EQ(found.technique, Technique::line);
    EXPECT_EQ(found.text.text(),
              "Suppose B1 is 0. Then row 1 would already have its three 0s, so its empty cells "
              "would be 1s, and C1-D1-E1 would be three 1s side by side. So B1 is 1.");
    EXPECT_THAT(hint_for_row("1......1").text.text(), HasSubstr("Nothing forces"));
}

TEST(Hints, NameTheLineThatWouldBeCopied) {
    const Puzzle puzzle{board_of("0110 .... .... 01..")};
    const Hint found = hint(puzzle, {puzzle.clues}).value();
    EXPECT_EQ(found.technique, Technique::count);
    const BitBoard board(puzzle.clues, false);
    const Step step = steps_on(board, {Axis::row, 3}, Technique::duplicate).at(0);
    EXPECT_EQ(explain(board, step).text.text(),
              "Suppose C4 is 1. There would be only one way to finish row 4: D4=0, which copies "
              "row 1. Two lines cannot be identical, so C4 is 0.");
}

TEST(Hints, NameNoCellTwiceWhereGroupsOverlap) {
    // 00..1..0.0: the groups C1-D1-E1 and E1-F1-G1 share their 1.
    const BitLine content{bit(0) | bit(1) | bit(7) | bit(9), bit(4)};
    EXPECT_THAT(prove_stuck({}, content, 10).text.text(),
                HasSubstr("still need a 0 in C1 or D1 and a 0 in F1 or G1."));
}

TEST(Hints, ProveEveryLineThatIsStuck) {
    constexpr int length = 9;
    int proofs = 0;
    for (Bits zeros = 0; zeros < bit(length); ++zeros) {
        for (Bits ones = 0; ones < bit(length); ++ones) {
            const bool legal = (zeros & ones) == 0 && (triples(zeros) | triples(ones)) == 0;
            if (legal && !deduce_exact({zeros, ones}, length)) {
                ASSERT_THAT(prove_stuck({}, {zeros, ones}, length).text.text(),
                            testing::AnyOf(HasSubstr("side by side"), HasSubstr("only room")));
                ASSERT_NE(prove_stuck({}, {zeros, ones}, length).text.text(Language::french), "");
                ++proofs;
            }
        }
    }
    EXPECT_GT(proofs, 500);
}

Level level_of(Technique technique) {
    constexpr Level levels[] = {Level::easy, Level::easy,   Level::easy,  Level::medium,
                                Level::hard, Level::expert, Level::beyond};
    return levels[static_cast<int>(technique)];
}

/// Each step is right, is the easiest there is, and follows from the cells that it names.
void expect_a_true_worked_solution(Puzzle position, Level level) {
    const Board solution = *solve(position).solution;
    const std::vector<Hint> steps = worked_solution(position).value();
    Level hardest = Level::easy;
    for (const Hint& step : steps) {
        ASSERT_EQ(position.clues[step.cell], Digit::empty);
        ASSERT_EQ(step.digit, solution[step.cell]);
        ASSERT_TRUE(reads_in_both_languages(step));
        for (const Technique easier : line_techniques) {
            ASSERT_TRUE(easier >= step.technique || plain::moves_by(position, easier).empty());
        }
        Puzzle grounds{Board(solution.size(), Digit::empty), position.allow_duplicates};
        for (const Position cell : step.reasons) {
            grounds.clues[cell] = position.clues[cell];
        }
        grounds.clues[step.cell] = opposite(step.digit);
        ASSERT_TRUE(step.technique == Technique::search || solve(grounds).status == Status::none)
            << step.text.text();
        position.clues[step.cell] = step.digit;
        hardest = std::max(hardest, level_of(step.technique));
    }
    EXPECT_EQ(position.clues, solution);
    EXPECT_EQ(hardest, level);
}

TEST(Hints, FinishAPuzzleAtItsLevel) {
    Random random(3);
    for (const Size size : {Size{6, 6}, Size{6, 8}, Size{8, 8}, Size{10, 8}}) {
        for (const Level level : {Level::easy, Level::medium, Level::hard, Level::expert}) {
            expect_a_true_worked_solution(generate({size, level}, random).value(), level);
        }
    }
}

TEST(Hints, KeepTheTrialsOfTheLibraryShort) {
    for (const int side : {6, 8, 10}) {
        for (int number = 1; number <= 30; ++number) {
            const Puzzle puzzle =
                library_code(shelves_of(Game{}), {side, side}, Level::expert, number)
                    .and_then(from_code)
                    .value();
            const std::vector<Hint> steps = worked_solution(puzzle).value();
            for (const Hint& step : steps) {
                ASSERT_TRUE(reads_in_both_languages(step));
                const std::string text = step.text.text();
                ASSERT_LE(std::count(text.begin(), text.end(), '.'), 24) << text;
            }
        }
    }
}

TEST(Hints, GoOnBeyondTrials) {
    const Puzzle puzzle = from_code("B1-78CY8ZB7WMHQKE8SN9CMW1CZ4AVQE3T0BCWQGWFETT4Q").value();
    EXPECT_EQ(grade(puzzle), Level::beyond);
    const std::vector<Hint> steps = worked_solution(puzzle).value();
    EXPECT_TRUE(std::all_of(steps.begin(), steps.end(), reads_in_both_languages));
    EXPECT_THAT(steps, testing::Contains(testing::Field(&Hint::technique, Technique::search)));
}

TEST(Hints, ShowAWrongCellFirst) {
    const Puzzle puzzle = starter(1).value();
    const Hint found = hint(puzzle, {board_of("0... 111. .0.. ..00")}).value();
    EXPECT_EQ(found.technique, Technique::mistake);
    EXPECT_THAT(found.text.text(), StartsWith("B2 is wrong. B2 is between two 1s, in A2 and C2."));
}

TEST(Hints, AreRefusedWhenThereIsNothingToFind) {
    const Puzzle open{board_of(".. ..")};
    EXPECT_THAT(hint(open, {board_of("01 10")}).error().text(), HasSubstr("finished"));
    const Puzzle broken{board_of("00 ..")};
    EXPECT_THAT(hint(broken, {broken.clues}).error().text(), HasSubstr("no solution"));
    EXPECT_FALSE(worked_solution(broken));
    EXPECT_FALSE(grade(broken));
    EXPECT_FALSE(grade(open));
    EXPECT_FALSE(worked_solution(open, [](double) { return false; }));
}

RC_GTEST_PROP(Hints, LeadAnyPositionToAWin, ()) {
    Random random = plain::any_random();
    const Puzzle puzzle = plain::random_puzzle(random, 7);
    RC_PRE(solve(puzzle).status != Status::none);
    State state = start(puzzle).value();
    const Size size = size_of(puzzle);
    for (int moves = random.below(20); moves > 0; --moves) {
        const Position cell{random.below(size.rows), random.below(size.columns)};
        const bool played = play(puzzle, state, {cell, random.pick(both_digits)}).has_value();
        RC_ASSERT(played == (puzzle.clues[cell] == Digit::empty));
    }
    for (std::size_t turn = 0; !finished(puzzle, state); ++turn) {
        RC_ASSERT(turn < 2 * size.area());
        const Hint found = hint(puzzle, state).value();
        const bool lost = solve({state.board, puzzle.allow_duplicates}).status == Status::none;
        RC_ASSERT(lost == (found.technique == Technique::mistake));
        RC_ASSERT(state.board[found.cell] == (lost ? opposite(found.digit) : Digit::empty));
        RC_ASSERT(reads_in_both_languages(found));
        if (!lost) {
            Puzzle denied{state.board, puzzle.allow_duplicates};
            denied.clues[found.cell] = opposite(found.digit);
            RC_ASSERT((solve(denied).status == Status::none) ==
                      (found.technique != Technique::choice));
        }
        RC_ASSERT(play(puzzle, state, {found.cell, found.digit}).has_value());
    }
}

}  // namespace
}  // namespace marelle::binero
