#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "marelle/binero_classroom.hpp"
#include "plain.hpp"
#include "play/code.hpp"

namespace marelle::binero {
namespace {

using plain::board_of;
using testing::HasSubstr;

const Grille grille_1{{"", "", "", ""}, {"1", "", "1", ""}, {"", "0", "", ""}, {"", "", "0", "0"}};

TEST(Classroom, TransposeExchangesRowsAndColumns) {
    EXPECT_EQ(transpose({{"0", "1", ""}, {"1", "1", "0"}}),
              (Grille{{"0", "1"}, {"1", "1"}, {"", "0"}}));
    EXPECT_EQ(transpose({{"0"}, {"1", "1"}}), (Grille{{"0", "1"}, {"", "1"}}));
    EXPECT_EQ(transpose({}), Grille{});
}

TEST(Classroom, OnlyThreeDigitsMakeARun) {
    EXPECT_TRUE(verifie_consecutif({"0", "0", "1", "1", "0"}));
    EXPECT_TRUE(verifie_consecutif({"", "", "", "1", "1", "", "1"}));
    EXPECT_FALSE(verifie_consecutif({"0", "0", "0", "1"}));
    EXPECT_FALSE(verifie_consecutif({"0", "1", "1", "1"}));
}

TEST(Classroom, ParityIgnoresEmptyCells) {
    EXPECT_TRUE(verifie_parite({"0", "", "1", ""}));
    EXPECT_FALSE(verifie_parite({"0", "", "1", "1"}));
}

TEST(Classroom, IdenticalElementsAreCellsOrRows) {
    EXPECT_TRUE(verifie_identique(Liste{"0", "1", ""}));
    EXPECT_FALSE(verifie_identique(Liste{"0", "1", "0"}));
    EXPECT_TRUE(verifie_identique(grille_1));
    EXPECT_FALSE(verifie_identique(Grille{{"0", "1"}, {"1", "0"}, {"0", "1"}}));
}

TEST(Classroom, AWinningGridIsAFullRectangle) {
    EXPECT_TRUE(grille_complete({{"0", "0"}, {"1", "0"}}));
    EXPECT_FALSE(grille_complete({{"0", "2"}, {"1", "0"}}));
    EXPECT_FALSE(grille_complete(grille_1));
    EXPECT_TRUE(verifie_grille(to_grille(board_of("0101 1010 0011 1100"))));
    EXPECT_FALSE(verifie_grille(to_grille(board_of("0101 1010 0101 1010"))));
    EXPECT_FALSE(verifie_grille({{"0", "1"}, {"1", "0", "0", "1"}}));
    EXPECT_FALSE(verifie_grille({}));
}

TEST(Classroom, ConversionNamesTheFault) {
    EXPECT_EQ(to_board(grille_1).value(), starter(1)->clues);
    EXPECT_EQ(to_grille(starter(1)->clues), grille_1);
    EXPECT_THAT(to_board({{"0", "1"}, {"1", "7"}}).error().text(), HasSubstr("B2 holds “7”"));
    EXPECT_THAT(to_board({{"0", "1"}, {"1"}}).error().text(), HasSubstr("Row 2 has 1 cell,"));
    EXPECT_THAT(to_board({}).error().text(), HasSubstr("0×0"));
}

RC_GTEST_PROP(Classroom, AgreesWithFindViolations, ()) {
    Random random = plain::any_random();
    const int side = 2 * random.between(2, 4);
    const Puzzle puzzle = generate({{side, side}, Level::easy, random.chance(50)}, random).value();
    Board board = *solve(puzzle).solution;
    for (int flips = random.below(3); flips > 0; --flips) {
        Digit& digit = board[{random.below(side), random.below(side)}];
        digit = opposite(digit);
    }
    const std::vector<Violation> violations = find_violations(board);
    RC_ASSERT(verifie_grille(to_grille(board)) == violations.empty());
    for (const Axis axis : both_axes) {
        const Grille lines = axis == Axis::row ? to_grille(board) : transpose(to_grille(board));
        const auto keeps = [&](Rule rule, std::optional<int> index) {
            return std::none_of(violations.begin(), violations.end(), [&](const Violation& found) {
                return found.rule == rule && found.axis == axis &&
                       found.index == index.value_or(found.index);
            });
        };
        RC_ASSERT(verifie_identique(lines) == keeps(Rule::duplicate, std::nullopt));
        for (int index = 0; index < side; ++index) {
            RC_ASSERT(verifie_consecutif(lines[index]) == keeps(Rule::triple, index));
            RC_ASSERT(verifie_parite(lines[index]) == keeps(Rule::balance, index));
        }
    }
}

TEST(Check, SaysWhatIsWrongAndWhere) {
    const Verdict verdict =
        check(board_of(".111.. 0..... ...... 0..... 0..... ...... 0..... 0....."), false, {});
    EXPECT_FALSE(verdict.complete);
    EXPECT_EQ(verdict.text.text(), "The rules are broken in 2 places.");
    ASSERT_EQ(verdict.violations.size(), 2U);
    EXPECT_EQ(plain::names_of(verdict.violations[0].cells), "B1 C1 D1");
    EXPECT_THAT(verdict.violations[0].text.text(),
                HasSubstr("row 1, there are three 1s side by side"));
    EXPECT_THAT(verdict.violations[1].text.text(Language::french),
                HasSubstr("Dans la colonne A, il y a cinq 0"));
}

TEST(Check, FollowsTheVariants) {
    const Board twins = board_of("0101 1010 0110 1001 0101 1010");
    EXPECT_EQ(check(twins, false, {}).violations.at(0).text.text(),
              "There are two identical lines: row 1 and row 5.");
    EXPECT_TRUE(check(twins, true, {}).won);
    EXPECT_TRUE(check(board_of("011 101 010"), false, {}).won);
    EXPECT_EQ(check(board_of("01.. 01.. .... ...."), false, {}).text.text(),
              "No rule is broken so far. 12 cells are still empty.");
}

std::string parsed(std::string_view line) {
    const Result<std::vector<Move>> moves = parse_moves(Game{}, line);
    if (!moves) {
        return moves.error().text();
    }
    std::string text;
    for (const Move move : *moves) {
        text += to_text(move) + "|";
    }
    return text;
}

TEST(Moves, AreReadAsPeopleTypeThem) {
    EXPECT_EQ(parsed("C2=1 a4=0 C2="), "C2=1|A4=0|C2=|");
    EXPECT_EQ(parsed(" c2 = 1, aa10 =0;BL64= 1 ;"), "C2=1|AA10=0|BL64=1|");
    EXPECT_EQ(parsed("C2= D2 = 1 E2=,F2=0"), "C2=|D2=1|E2=|F2=0|");
    EXPECT_EQ(parsed(""), "");
}

TEST(Moves, ATypoGetsOneHelpfulLine) {
    EXPECT_THAT(parsed("A1=0 2C=1"), HasSubstr("“2C=1” is not a move"));
    EXPECT_THAT(parsed("A99999999999=1"), HasSubstr("is not a move"));
    EXPECT_THAT(parsed("="), HasSubstr("is not a move"));
    EXPECT_THAT(parsed("c2 1"), HasSubstr("What goes in C2?"));
    EXPECT_THAT(parsed("C2=2"), HasSubstr("cannot hold “2”"));
    EXPECT_THAT(parsed("C2= O"), HasSubstr("cannot hold “O”"));
}

TEST(Play, RefusesOnlyCluesAndCellsOutside) {
    const Puzzle puzzle = starter(1).value();
    State state = start(puzzle).value();
    EXPECT_THAT(play(puzzle, state, {{1, 0}, Digit::zero}).error().text(),
                HasSubstr("A2 is a clue"));
    EXPECT_THAT(play(puzzle, state, {{4, 0}, Digit::zero}).error().text(), HasSubstr("A1 to D4"));
    EXPECT_THAT(play(puzzle, state, {{-1, 0}, Digit::zero}).error().text(),
                HasSubstr("no cell A0"));
    EXPECT_EQ(state.board, puzzle.clues);
    EXPECT_TRUE(play(puzzle, state, {{1, 1}, Digit::one}));
    EXPECT_EQ(view(puzzle, state).rows[1], (Tally{0, 3}));
    EXPECT_EQ(view(puzzle, state).columns[1], (Tally{1, 1}));
}

TEST(Play, AnySolutionWins) {
    const Puzzle puzzle{board_of(".. ..")};
    EXPECT_TRUE(finished(puzzle, {board_of("01 10")}));
    EXPECT_TRUE(finished(puzzle, {board_of("10 01")}));
    EXPECT_FALSE(finished(puzzle, {board_of("10 10")}));
    EXPECT_FALSE(finished(puzzle, {board_of("10 0.")}));
}

TEST(Signs, MustBeKeptToWin) {
    const Puzzle puzzle = plain::with_signs(".... .... .... ....", "B2=B3 A1xB1 A1xA2");
    EXPECT_TRUE(finished(puzzle, {board_of("0101 1010 1010 0101")}));
    EXPECT_FALSE(finished(puzzle, {board_of("0101 1010 0101 1010")}));
    const Verdict verdict = check(board_of("00.. .1.. .0.. ...."), true, puzzle.signs);
    ASSERT_EQ(verdict.violations.size(), 2U);
    EXPECT_EQ(verdict.violations[0].text.text(),
              "A1 and B1 are equal, but the × between them says that they differ.");
    const Violation& second = verdict.violations[1];
    EXPECT_TRUE(second.rule == sign_rule && second.axis == Axis::column && second.index == 1);
    EXPECT_EQ(plain::names_of(second.cells), "B2 B3");
    EXPECT_EQ(plain::names_of(view(puzzle, {puzzle.clues}).signs), "A1xB1 A1xA2 B2=B3");
    EXPECT_EQ(allowing_duplicates(puzzle), puzzle);
}

TEST(Signs, AreValidated) {
    const auto fault = [](std::string_view signs) {
        return validate(plain::with_signs(".. ..", signs)).error().text();
    };
    EXPECT_THAT(fault("B2=B3"), HasSubstr("row 3, column 2, which is outside this 2×2 grid"));
    EXPECT_THAT(fault("A1=B2"), HasSubstr("A1 and B2: they are not side by side"));
    EXPECT_THAT(fault("A1=A1"), HasSubstr("not side by side"));
    EXPECT_THAT(fault("B1=A1"), HasSubstr("must name A1 first"));
    EXPECT_THAT(fault("A1=B1 A1xA2 A1xB1"), HasSubstr("two signs between A1 and B1"));
    Puzzle puzzle = plain::with_signs(".. ..", "A1xB1");
    EXPECT_TRUE(validate(puzzle));
    puzzle.allow_duplicates = false;
    EXPECT_THAT(validate(puzzle).error().text(), HasSubstr("allow_duplicates must be true"));
}

TEST(Signs, CountInEqualityWhateverTheirOrder) {
    const Puzzle puzzle = plain::with_signs(".. ..", "A1xB1 A2xB2");
    EXPECT_EQ(puzzle, plain::with_signs(".. ..", "A2xB2 A1xB1"));
    EXPECT_NE(puzzle, plain::with_signs(".. ..", "A1xB1 A2=B2"));
    EXPECT_NE(puzzle, plain::with_signs(".. ..", "A1xB1"));
}

TEST(Starters, HaveOneSolutionEach) {
    for (const int number : {1, 2, 3}) {
        const Puzzle puzzle = starter(number).value();
        EXPECT_EQ(puzzle.clues.rows(), 2 + 2 * number);
        EXPECT_EQ(plain::solutions(puzzle, 2).size(), 1U);
    }
    EXPECT_THAT(starter(4).error().text(), HasSubstr("1, 2 or 3"));
}

TEST(Codes, KeepTheirLayout) {
    BitWriter bits;
    pack({board_of("0.1 ..."), true}, bits);
    std::string text;
    for (const bool flag : bits.bits()) {
        text += flag ? '1' : '0';
    }
    EXPECT_EQ(text,
              "000001"
              "000010"
              "1"
              "10"
              "0"
              "11"
              "000");
    BitReader cut({bits.bits().begin(), bits.bits().end() - 1});
    EXPECT_FALSE(unpack(Game{}, cut));
}

TEST(Codes, KeepTheLayoutOfSigns) {
    BitWriter bits;
    pack(plain::with_signs("... ...", "B2xC2 A1=A2"), bits);
    BitReader read(bits.bits());
    read.read(6 + 6 + 1 + 6);
    EXPECT_EQ(read.read_number(), 2U);
    EXPECT_EQ(read.read_number(), 1U);
    EXPECT_TRUE(read.read_flag());
    EXPECT_EQ(read.read_number(), 6U);
    EXPECT_FALSE(read.read_flag());
    EXPECT_EQ(read.bits_left(), 0U);
}

TEST(Codes, AreOfVersionTwoOnlyWithSigns) {
    const std::string with = to_code(plain::with_signs("0. ..", "A1xB1"));
    const std::string without = to_code(plain::with_signs("0. ..", ""));
    EXPECT_EQ(with.substr(0, 3) + without.substr(0, 3), "B2-B1-");
    EXPECT_EQ(from_code("B1" + with.substr(2)).error().message.key(), "code.damaged");
    EXPECT_EQ(from_code("B2" + without.substr(2)).error().message.key(), "code.damaged");
}

TEST(Codes, HoldNoSignOutsideTheGrid) {
    for (const std::string_view signs : {"B1=C1", "A2=A3", "A3=B3"}) {
        BitWriter bits;
        pack(plain::with_signs(".. ..", signs), bits);
        BitReader read(bits.bits());
        EXPECT_FALSE(unpack(Game{}, read)) << signs;
    }
}

RC_GTEST_PROP(Codes, ReopenTheSigns, ()) {
    Random random = plain::any_random();
    Puzzle puzzle = plain::random_puzzle(random, 8);
    random.shuffle(puzzle.signs);
    RC_ASSERT(from_code(to_code(puzzle)).value() == puzzle);
}

RC_GTEST_PROP(Codes, ReopenThePuzzle, ()) {
    Random random = plain::any_random();
    Puzzle puzzle{Board({random.between(2, 64), random.between(2, 20)}), random.chance(50)};
    for (Digit& digit : puzzle.clues.cells()) {
        digit = static_cast<Digit>(random.below(3));
    }
    RC_ASSERT(from_code(to_code(puzzle)).value() == puzzle);
}

}  // namespace
}  // namespace marelle::binero
