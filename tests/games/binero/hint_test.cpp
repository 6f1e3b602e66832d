#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <map>

#include "games/binero/hints/explain.hpp"
#include "games/binero/hints/sign_proof.hpp"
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
    const BitBoard board(puzzle);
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

/// The hint for a grid with `signs`, which is empty but for its first row.
Hint hint_with_signs(const std::string& row, std::string_view signs) {
    const std::string empty = " " + std::string(row.size(), '.');
    const Puzzle puzzle = plain::with_signs(row + empty + empty + empty, signs);
    return hint(puzzle, {puzzle.clues}).value();
}

TEST(Hints, NameTheSignBesideADigit) {
    const Hint same = hint_with_signs(".1....", "B1=B2");
    EXPECT_EQ(name_of(same.technique), "sign");
    EXPECT_EQ(same.nudge.text(), "Look at the = between B1 and B2.");
    EXPECT_EQ(same.text.text(),
              "B1 is 1, and the = between B1 and B2 says that they are equal. So B2 is 1.");
    EXPECT_EQ(plain::names_of(same.reasons), "B1");
    const Hint different = hint_with_signs(".1....", "A1xB1 E3=F3");
    EXPECT_EQ(different.text.text(Language::french),
              "B1 vaut 1, et le signe × entre A1 et B1 dit que ces cases sont différentes. Donc A1 "
              "vaut 0.");
    EXPECT_EQ(plain::names_of(different.signs), "A1xB1");
}

TEST(Hints, NameTheSignsThatALineNeeds) {
    const Hint beside = hint_with_signs("..1...", "A1=B1 E1xF1");
    EXPECT_EQ(beside.technique, Technique::line);
    EXPECT_EQ(beside.text.text(),
              "Suppose A1 is 1. B1 would be 1, by the = between A1 and B1. But A1, B1 and C1 would "
              "then be three 1s side by side. So A1 is 0.");
    EXPECT_EQ(plain::names_of(beside.signs), "A1=B1");
    EXPECT_EQ(hint_with_signs("0...", "C1xD1").text.text(),
              "Suppose B1 is 0. Then row 1 would have two 0s, and would still need a 0 in C1 or D1 "
              "(given the × between C1 and D1). That makes three 0s, and there is only room for 2. "
              "So B1 is 1.");
}

TEST(Hints, BlameADigitThatBreaksASign) {
    const Puzzle puzzle = plain::with_signs("1. ..", "A1xB1");
    const Hint found = hint(puzzle, {board_of("11 ..")}).value();
    EXPECT_THAT(found.text.text(), StartsWith("B1 is wrong. A1 is 1, and the × between A1 and B1"));
    EXPECT_EQ(found.signs, puzzle.signs);
}

/// What is known of a line.
struct Premises {
    BitLine line;
    int length = 0;
    LineSigns signs;

    /// True if some digits in `free` break no sign and make no three in a row, with a number of
    /// `digit` among them that is under `count`.
    bool allow_fewer(Bits free, Digit digit, int count) const {
        if (free == 0) {
            return count > 0 &&
                   (triples(line.zeros) | triples(line.ones) | broken_signs(line, signs)) == 0;
        }
        const int offset = std::countr_zero(free);
        const Bits rest = free & ~bit(offset);
        return Premises{line.with(offset, digit), length, signs}.allow_fewer(rest, digit,
                                                                             count - 1) ||
               Premises{line.with(offset, opposite(digit)), length, signs}.allow_fewer(rest, digit,
                                                                                       count);
    }

    Premises only(Bits cells, Bits places) const {
        return {line.only(cells), length, signs.only(places)};
    }
};

void expect_a_true_shortage(const Premises& known, const Inference& step) {
    ASSERT_EQ(step.placed, std::popcount(known.line.of(step.digit)));
    int total = step.placed;
    Bits taken = known.line.known();
    for (const Need& need : step.needs) {
        ASSERT_EQ(need.empty & taken, 0U);
        ASSERT_FALSE(
            known.only(need.cells, need.signs).allow_fewer(need.empty, step.digit, need.count));
        taken |= need.empty;
        total += need.count;
    }
    ASSERT_GT(total, quota(known.length));
}

/// Each sentence follows from the digits that the reader has by then, and the last is a
/// contradiction.
void expect_a_true_proof(Premises known, const SignProof& proof) {
    ASSERT_EQ(proof.back().filled, 0U);
    for (const Inference& step : proof) {
        ASSERT_EQ(step.cells & ~known.line.known(), 0U);
        ASSERT_EQ(step.filled & known.line.known(), 0U);
        if (step.kind == Inference::Kind::attempt) {
            const BitLine tried =
                known.line.with(std::countr_zero(step.filled), opposite(step.digit));
            expect_a_true_proof({tried, known.length, known.signs}, step.because);
        } else if (step.kind == Inference::Kind::shortage) {
            expect_a_true_shortage(known, step);
        } else if (step.kind != Inference::Kind::exhaustion) {
            const int count = std::max(std::popcount(step.filled), 1);
            ASSERT_FALSE(
                known.only(step.cells, step.signs).allow_fewer(step.filled, step.digit, count));
        }
        for (const int offset : Each(step.filled)) {
            known.line = known.line.with(offset, step.digit);
        }
    }
}

TEST(Hints, ProveLinesThatSignsLeaveStuck) {
    Random random(7);
    std::map<Inference::Kind, int> kinds;
    for (int proofs = 0; proofs < 3000;) {
        Premises known{.length = random.between(4, 16)};
        for (int offset = 0; offset < known.length; ++offset) {
            if (random.chance(15)) {
                known.line = known.line.with(offset, random.pick(both_digits));
            } else if (offset + 1 < known.length && random.chance(40)) {
                (random.chance(50) ? known.signs.same : known.signs.different) |= bit(offset);
            }
        }
        if (!deduce_exact(known.line, known.length) ||
            deduce_exact(known.line, known.length, known.signs)) {
            continue;
        }
        known.signs = blocking_signs(known.line, known.length, known.signs);
        const SignProof proof = prove_with_signs(known.line, known.length, known.signs);
        expect_a_true_proof(known, proof);
        for (const Inference& step : proof) {
            if (++kinds[step.kind] < 5) {
                const Message text = prove_stuck({}, known.line, known.length, known.signs).text;
                EXPECT_THAT(text.text(), HasSubstr(" between "));
                EXPECT_THAT(text.text(Language::french), HasSubstr("le signe "));
            }
        }
        ++proofs;
    }
    EXPECT_GT(kinds[Inference::Kind::attempt], 100);
    EXPECT_LT(kinds[Inference::Kind::exhaustion], 5);
}

Level level_of(Technique technique) {
    constexpr Level levels[] = {Level::easy,   Level::easy, Level::easy,   Level::easy,
                                Level::medium, Level::hard, Level::expert, Level::beyond};
    return levels[static_cast<int>(technique)];
}

/// Each step is right, is the easiest there is, and follows from the cells and signs that it names.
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
        Puzzle grounds{
            Board(solution.size(), Digit::empty), position.allow_duplicates, {}, step.signs};
        for (const Position cell : step.reasons) {
            grounds.clues[cell] = position.clues[cell];
        }
        for (const Sign& sign : step.signs) {
            ASSERT_EQ(std::count(position.signs.begin(), position.signs.end(), sign), 1);
            ASSERT_THAT(step.text.text(), HasSubstr(sign_names({sign}).front().text()));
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

TEST(Hints, FinishAPuzzleWithSignsAtItsLevel) {
    Random random(3);
    for (const Size size : {Size{4, 4}, Size{6, 6}, Size{6, 6}, Size{6, 8}, Size{8, 8}}) {
        for (const Level level : {Level::easy, Level::medium, Level::expert}) {
            expect_a_true_worked_solution(generate({size, level, false, true}, random).value(),
                                          level);
        }
    }
}

TEST(Hints, KeepTheTrialsOfTheLibraryShort) {
    for (const auto& [side, variant] :
         {std::pair{6, ""}, {8, ""}, {10, ""}, {6, "signs"}, {8, "signs"}}) {
        for (int number = 1; number <= 30; ++number) {
            const Puzzle puzzle =
                library_code(shelves_of(Game{}, variant), {side, side}, Level::expert, number)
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
        const bool lost = solve(with_clues(puzzle, state.board)).status == Status::none;
        RC_ASSERT(lost == (found.technique == Technique::mistake));
        RC_ASSERT(state.board[found.cell] == (lost ? opposite(found.digit) : Digit::empty));
        RC_ASSERT(reads_in_both_languages(found));
        if (!lost) {
            Puzzle denied = with_clues(puzzle, state.board);
            denied.clues[found.cell] = opposite(found.digit);
            RC_ASSERT((solve(denied).status == Status::none) ==
                      (found.technique != Technique::choice));
        }
        RC_ASSERT(play(puzzle, state, {found.cell, found.digit}).has_value());
    }
}

}  // namespace
}  // namespace marelle::binero
