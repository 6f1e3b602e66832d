#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "games/binero/hints/steps.hpp"
#include "games/binero/solver/ladder.hpp"
#include "games/binero/solver/search.hpp"
#include "plain.hpp"

namespace marelle::binero {
namespace {

using plain::board_of;
using testing::HasSubstr;

Puzzle blank(int rows, int columns, bool allow_duplicates = false) {
    return {Board({rows, columns}, Digit::empty), allow_duplicates};
}

BitLine bits_of(const Digits& digits) {
    BitLine line;
    for (int offset = 0; offset < std::ssize(digits); ++offset) {
        line = digits[offset] == Digit::empty ? line : line.with(offset, digits[offset]);
    }
    return line;
}

std::optional<BitLine> common_digits(const std::vector<Digits>& ways) {
    std::optional<BitLine> common;
    for (const Digits& way : ways) {
        const BitLine line = bits_of(way);
        common = common ? BitLine{common->zeros & line.zeros, common->ones & line.ones} : line;
    }
    return common;
}

TEST(Lines, DeductionIsWhatAllCompletionsShare) {
    Random random(1);
    for (int i = 0; i < 1500; ++i) {
        const int length = random.between(2, 12);
        Digits digits(length);
        for (Digit& digit : digits) {
            digit = random.chance(50) ? Digit::empty : random.pick(both_digits);
        }
        const BitLine line = bits_of(digits);
        std::vector<Digits> ways = plain::completions(digits);
        ASSERT_EQ(deduce_exact(line, length), common_digits(ways));
        if (ways.empty()) {
            const Bits blocking = blocking_cells(line, length, 0);
            ASSERT_FALSE(deduce_exact(line.only(blocking), length));
            for (const int offset : Each(blocking)) {
                ASSERT_TRUE(deduce_exact(line.only(blocking & ~bit(offset)), length));
            }
        }
        random.shuffle(ways);
        std::vector<BitLine> taken;
        for (; !ways.empty() && random.chance(70); ways.pop_back()) {
            taken.push_back(bits_of(ways.back()));
        }
        ASSERT_EQ(deduce_distinct(line, length, taken), common_digits(ways));
    }
}

TEST(Lines, DeductionKeepsTheSigns) {
    Random random(1);
    for (int i = 0; i < 1500; ++i) {
        const int length = random.between(2, 10);
        Digits digits(length);
        LineSigns signs;
        for (int offset = 0; offset < length; ++offset) {
            digits[offset] = random.chance(75) ? Digit::empty : random.pick(both_digits);
            if (offset + 1 < length && random.chance(30)) {
                (random.chance(40) ? signs.same : signs.different) |= bit(offset);
            }
        }
        const BitLine line = bits_of(digits);
        const std::vector<Digits> ways = plain::completions(digits, {}, signs_of({}, signs));
        ASSERT_EQ(deduce_exact(line, length, signs), common_digits(ways));
        if (ways.empty()) {
            const LineSigns needed = blocking_signs(line, length, signs);
            const Bits blocking = blocking_cells(line, length, 0, needed);
            ASSERT_FALSE(deduce_exact(line.only(blocking), length, needed));
            for (const int place : Each(needed.all())) {
                ASSERT_TRUE(deduce_exact(line, length, needed.only(~bit(place))));
            }
        }
    }
}

/// The level that the plain techniques find, for a puzzle with signs that needs no trial.
std::optional<Level> plain_level(Puzzle position) {
    Level level = Level::easy;
    while (!is_full(position.clues.cells())) {
        std::vector<Move> moves;
        for (const Technique technique : line_techniques) {
            if (moves.empty()) {
                moves = plain::moves_by(position, technique);
                level = technique >= Technique::line ? Level::medium : level;
            }
        }
        if (moves.empty()) {
            return std::nullopt;
        }
        for (const Move move : moves) {
            position.clues[move.cell] = move.digit;
        }
    }
    return level;
}

TEST(Solver, GradesSignsAsThePlainTechniquesDo) {
    Random random(6);
    for (int i = 0; i < 5; ++i) {
        for (const Level level : {Level::easy, Level::medium, Level::expert}) {
            const Puzzle puzzle = generate({{6, 6}, level, false, true}, random).value();
            EXPECT_EQ(plain_level(puzzle).value_or(Level::expert), level);
            EXPECT_EQ(plain::solutions(puzzle, 2).size(), 1U);
            EXPECT_EQ(plain::solutions({puzzle.clues, true}, 2).size(), 2U);
        }
    }
}

RC_GTEST_PROP(Solver, AgreesWithThePlainOne, ()) {
    Random random = plain::any_random();
    const Puzzle puzzle = plain::random_puzzle(random, 6);
    const std::size_t count = plain::solutions(puzzle, 100).size();
    const Answer answer = solve(puzzle);
    RC_ASSERT(answer.status == (count == 0   ? Status::none
                                : count == 1 ? Status::unique
                                             : Status::multiple));
    if (count >= 1) {
        RC_ASSERT(plain::solves(answer.solution.value(), puzzle));
    }
    if (count >= 2) {
        RC_ASSERT(plain::solves(answer.other.value(), puzzle));
        RC_ASSERT(answer.other != answer.solution);
    }
    RC_ASSERT(std::min<std::uint64_t>(count_solutions(puzzle).value(), 100) == count);
}

std::size_t count_by_backtracking(BitBoard board) {
    if (!propagate(board, Level::medium)) {
        return 0;
    }
    for (const Position cell : Positions(board.size())) {
        if (board[cell] == Digit::empty) {
            BitBoard other = board;
            board.set(cell, Digit::zero);
            other.set(cell, Digit::one);
            return count_by_backtracking(board) + count_by_backtracking(other);
        }
    }
    return 1;
}

// Listing every solution of a grid too large for the plain solver takes many learnt clauses, and a
// wrong one would lose some.
TEST(Solver, LearnsNothingFalse) {
    Random random(2);
    for (int i = 0; i < 12; ++i) {
        const Puzzle puzzle = generate({{10, 12}, Level::expert, false, i >= 8}, random).value();
        BitBoard board(puzzle);
        for (int removed = 0; removed < 2;) {
            const Position cell{random.below(10), random.below(12)};
            removed += board[cell] == Digit::empty ? 0 : 1;
            board.clear(cell);
        }
        Search search(board, random.next());
        std::size_t count = 0;
        while (search.next({}) == Search::Outcome::found) {
            ++count;
        }
        EXPECT_EQ(count, count_by_backtracking(board));
    }
}

TEST(Solver, FillsEmptyGridsOfAnyShape) {
    for (const Puzzle& puzzle : {blank(2, 2), blank(6, 14), blank(34, 8), blank(7, 36),
                                 blank(31, 30), blank(12, 64), blank(64, 3, true)}) {
        const Answer answer = solve(puzzle);
        ASSERT_EQ(answer.status, Status::multiple);
        EXPECT_TRUE(plain::solves(*answer.solution, puzzle));
        EXPECT_TRUE(plain::solves(*answer.other, puzzle));
    }
}

TEST(Solver, CountsEmptyGrids) {
    // Sequence A253316 of the OEIS.
    EXPECT_EQ(count_solutions(blank(2, 2)), 2U);
    EXPECT_EQ(count_solutions(blank(4, 4)), 72U);
    EXPECT_EQ(count_solutions(blank(6, 6)), 4140U);
    EXPECT_EQ(count_solutions(blank(4, 8)), 0U);
    // Half of the grids have a 1 in the corner.
    Puzzle corner = blank(6, 6);
    corner.clues[{0, 0}] = Digit::one;
    EXPECT_EQ(count_solutions(corner), 2070U);
}

TEST(Solver, CountsGridsWithSignsAndNoClue) {
    // Past a few thousand solutions the counting goes another way.
    const auto count = [](std::string_view signs) {
        const std::string_view empty = "...... ...... ...... ...... ...... ......";
        return count_solutions(plain::with_signs(empty, signs)).value();
    };
    EXPECT_EQ(count("C3=C4") + count("C3xC4"), 11222U);
    EXPECT_EQ(count("A1xB1"), count("A1xA2"));
}

TEST(Solver, StopsWhenAsked) {
    int calls = 0;
    EXPECT_FALSE(count_solutions(blank(12, 12), [&calls](double) { return ++calls < 2010; }));
    EXPECT_EQ(calls, 2010);
    const Answer answer = solve(blank(64, 64), [](double) { return false; });
    EXPECT_EQ(answer.status, Status::unknown);
    EXPECT_THAT(diagnose(blank(64, 64), answer).text.text(), HasSubstr("stopped"));
}

Diagnosis diagnosis_of(const Puzzle& puzzle) {
    return diagnose(puzzle, solve(puzzle));
}

TEST(Diagnosis, ShowsWhereSolutionsDiffer) {
    const Diagnosis diagnosis = diagnosis_of({board_of("..01 ..10 0011 1100")});
    EXPECT_EQ(diagnosis.text.text(),
              "This grid has several solutions. Two of them differ at A1, B1, A2 and B2.");
}

TEST(Diagnosis, NamesTheCause) {
    EXPECT_THAT(diagnosis_of({board_of("000. .... .... ....")}).text.text(),
                HasSubstr("three 0s side by side, from A1 to C1"));
    EXPECT_THAT(diagnosis_of({board_of("00...0 ...... ...... ......")}).text.text(),
                HasSubstr("The clues A1, B1 and F1 leave no way to finish row 1."));
    const Diagnosis cross = diagnosis_of({board_of("1..... ..1... .0.0.. ..1... ...... .....0")});
    EXPECT_EQ(plain::names_of(cross.cells), "C2 B3 D3 C4");
    EXPECT_FALSE(cross.solvable_with_duplicates);
}

TEST(Diagnosis, NamesTheSignsThatConflict) {
    const auto cause = [](std::string_view top, std::string_view signs) {
        const Diagnosis found = diagnosis_of(
            plain::with_signs(std::string(top) + " ...... ...... ...... ...... ......", signs));
        EXPECT_FALSE(found.solvable_with_duplicates);
        EXPECT_THAT(found.text.text(Language::french), HasSubstr("signe"));
        return plain::names_of(found.signs) + ": " + found.text.text();
    };
    EXPECT_EQ(cause("01....", "A1=B1 C3xD3"),
              "A1=B1: This grid has no solution. A1 and B1 differ, but the = between them says "
              "that they are equal.");
    EXPECT_EQ(cause("1.....", "C2=C3 C3=C4 C5xC6"),
              "C2=C3 C3=C4: This grid has no solution. There is no way to finish column C and keep "
              "the = between C2 and C3 and the = between C3 and C4.");
    EXPECT_EQ(cause("1.1...", "A1=B1"),
              "A1=B1: This grid has no solution. With the clues A1 and C1, there is no way to "
              "finish row 1 and keep the = between A1 and B1.");
    EXPECT_THAT(cause("1.....", "E5=F5 A2xB2 E5=E6 F5xF6 E6=F6"),
                testing::StartsWith("E5=F5 E5=E6 F5xF6 E6=F6: This grid has no solution. No grid"));
    EXPECT_THAT(cause("10....", "A1=A2 A2=B2 B1=B2"),
                HasSubstr("With the clues A1 and B1, no grid"));
}

RC_GTEST_PROP(Diagnosis, NamesSignsThatDoConflict, ()) {
    Random random = plain::any_random();
    Puzzle puzzle = generate({{6, 8}, Level::medium, false, true}, random).value();
    const Board solution = *solve(puzzle).solution;
    const Position first{random.below(5), random.below(8)};
    const Position second{first.row + 1, first.column};
    const Sign wrong{first, second, solution[first] != solution[second]};
    puzzle.signs.push_back(wrong);
    RC_PRE(validate(puzzle).has_value());
    const Diagnosis diagnosis = diagnosis_of(puzzle);
    Puzzle named{Board({6, 8}, Digit::empty), true, {}, diagnosis.signs};
    for (const Position cell : diagnosis.cells) {
        named.clues[cell] = puzzle.clues[cell];
    }
    RC_ASSERT(solve(named).status == Status::none);
    RC_ASSERT(std::count(named.signs.begin(), named.signs.end(), wrong) == 1);
}

TEST(Diagnosis, BlamesRuleThreeWhenItShould) {
    EXPECT_TRUE(diagnosis_of({board_of("0.0. .... .... 0.0.")}).solvable_with_duplicates);
    const Diagnosis narrow = diagnosis_of(blank(8, 36));
    EXPECT_TRUE(narrow.solvable_with_duplicates);
    EXPECT_THAT(narrow.text.text(), HasSubstr("Only 34 different lines of 8 cells"));
}

RC_GTEST_PROP(Diagnosis, NamesCluesThatDoConflict, ()) {
    Random random = plain::any_random();
    const int side = 2 * random.between(2, 5);
    Puzzle puzzle = generate({{side, side}, Level::hard}, random).value();
    const Board solution = *solve(puzzle).solution;
    const Position wrong{random.below(side), random.below(side)};
    RC_PRE(puzzle.clues[wrong] == Digit::empty);
    puzzle.clues[wrong] = opposite(solution[wrong]);
    const Diagnosis diagnosis = diagnosis_of(puzzle);
    Puzzle named = blank(side, side);
    for (const Position cell : diagnosis.cells) {
        named.clues[cell] = puzzle.clues[cell];
    }
    RC_ASSERT(solve(named).status == Status::none);
    RC_ASSERT(diagnosis.solvable_with_duplicates ==
              (solve({puzzle.clues, true}).status != Status::none));
    RC_ASSERT(
        diagnosis.text.text(Language::french).starts_with("Cette grille n’a pas de solution."));
    for (const Position cell :
         find_violations(named.clues).empty() ? diagnosis.cells : std::vector<Position>{}) {
        Puzzle fewer = named;
        fewer.clues[cell] = Digit::empty;
        RC_ASSERT(diagnosis.text.text().find("leave no way") != std::string::npos ||
                  solve(fewer).status != Status::none);
    }
}

}  // namespace
}  // namespace marelle::binero
