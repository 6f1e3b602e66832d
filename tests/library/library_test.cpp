// What the three games' public headers have in common, used with nothing from src/.

#include <gtest/gtest.h>

#include <algorithm>

#include "marelle/marelle.hpp"

namespace marelle {
namespace {

TEST(PublicApi, ReadAllGivesEachPuzzleWithItsNameAndWarnings) {
    const auto found = cheese::read_all("a = [[4, 1]]\nb = [[0, 1.5, 2]]\nc = [[0], [2]]\nd = [[");
    ASSERT_EQ(found.size(), 4U);
    EXPECT_EQ(found[0].name, "a");
    EXPECT_EQ(found[0].warnings.size(), 1U);
    EXPECT_EQ(found[1].value.error().place, (Place{2, 10}));
    EXPECT_EQ(found[2].value->values.size(), (Size{2, 1}));
    EXPECT_EQ(found[3].value.error().place.line, 4);
    EXPECT_FALSE(maze::read_all("").at(0).value);
}

TEST(PublicApi, ReadTakesCodesAndOptions) {
    Random random(1);
    const binero::Puzzle grid = binero::generate({}, random).value();
    const maze::Puzzle map = maze::generate({.mode = maze::Mode::exit}, random).value();
    const cheese::Puzzle table = cheese::generate({}, random).value();
    EXPECT_EQ(binero::read(to_code(grid)).value(), grid);
    EXPECT_EQ(maze::read(to_code(map)).value(), map);
    EXPECT_EQ(cheese::read(to_code(table)).value(), table);
    EXPECT_TRUE(
        binero::read_all("0.\n..\n", {.allow_duplicates = true})[0].value->allow_duplicates);
}

TEST(PublicApi, ABineroMayHaveSigns) {
    using namespace binero;
    Random random(1);
    const Puzzle puzzle = generate({.size = {6, 6}, .signs = true}, random).value();
    EXPECT_EQ(read(to_code(puzzle)).value(), puzzle);
    Board board = solve(puzzle).solution.value();
    EXPECT_TRUE(find_broken_signs(board, puzzle.signs).empty());
    Digit& digit = board[puzzle.signs.at(0).first];
    digit = digit == Digit::one ? Digit::zero : Digit::one;
    EXPECT_EQ(find_broken_signs(board, puzzle.signs).at(0).rule, sign_rule);
}

/// A fourth enumerator would fail the build.
int number_of(binero::Rule rule) {
    switch (rule) {
        case binero::Rule::triple:
            return 1;
        case binero::Rule::balance:
            return 2;
        case binero::Rule::duplicate:
            return 3;
    }
    return 0;
}

TEST(PublicApi, SignsLeaveBindingsAndSwitchesAsTheyAre) {
    binero::Puzzle puzzle{binero::Board({4, 4}, binero::Digit::one), false, {Level::easy, 3}};
    auto& [clues, allow_duplicates, label] = puzzle;
    allow_duplicates = true;
    EXPECT_TRUE(puzzle.allow_duplicates && label.number == 3);
    const auto [size, level, duplicates] = binero::Params{{6, 8}, Level::hard, true};
    EXPECT_TRUE(size.columns == 8 && level == Level::hard && duplicates);
    const auto [rule, axis, index, cells, text] = binero::find_violations(clues, {}).at(0);
    EXPECT_EQ(number_of(rule), 1);
}

TEST(PublicApi, ValidateRefusesWhatNoCodeCouldHold) {
    EXPECT_FALSE(binero::validate({}));
    EXPECT_TRUE(binero::validate({binero::Board({2, 64}, binero::Digit::empty)}));
    EXPECT_FALSE(maze::validate({maze::Walls(Size{3, 3}), {0, 0}, {{0, 4}}}));
    EXPECT_TRUE(maze::validate({maze::Walls(Size{3, 3}), {0, 0}, {{2, 2}}}));
    EXPECT_FALSE(cheese::validate({Grid<std::int32_t>({1, 1}, 1'000'000'001)}));
    EXPECT_TRUE(cheese::validate({Grid<std::int32_t>({1, 1}, -1'000'000'000)}));
}

TEST(PublicApi, AnErrorSaysItsKind) {
    Random random(1);
    const auto stopped = cheese::generate({}, random, [](double) { return false; });
    EXPECT_EQ(stopped.error().kind(), Error::Kind::stopped);
    EXPECT_EQ(maze::read("M2-ABCDEFGH").error().kind(), Error::Kind::newer_format);
    EXPECT_EQ(maze::read("M1-ABCDEFGH").error().kind(), Error::Kind::other);
}

TEST(PublicApi, AWeightedTableIsWorthNothingOutsideItsGrid) {
    const cheese::Hunt hunt(cheese::read("0 7\n2 3\n").value());
    EXPECT_EQ(hunt.cell_value(1, 2), 7);
    EXPECT_EQ(hunt.cell_value(0, 2), 0);
}

TEST(PublicApi, PositionsWorkWithTheStandardAlgorithms) {
    const Positions cells({2, 3});
    EXPECT_EQ(std::count_if(cells.begin(), cells.end(), [](Position at) { return at.row == 1; }),
              3);
    EXPECT_EQ(std::vector(cells.begin(), cells.end()).back(), (Position{1, 2}));
}

}  // namespace
}  // namespace marelle
