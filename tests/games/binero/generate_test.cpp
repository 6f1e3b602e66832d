#include <gmock/gmock.h>

#include <set>

#include "base/words.hpp"
#include "plain.hpp"
#include "play/library.hpp"

namespace marelle::binero {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

void expect_at_level(const Puzzle& puzzle, Size size, Level level) {
    SCOPED_TRACE(to_code(puzzle));
    EXPECT_EQ(size_of(puzzle), size);
    EXPECT_EQ(puzzle.label.level, level);
    EXPECT_EQ(solve(puzzle).status, Status::unique);
    EXPECT_EQ(grade(puzzle), level);
    if (!puzzle.signs.empty()) {
        EXPECT_TRUE(validate(puzzle));
        EXPECT_GE(8 * puzzle.signs.size(), size.area());
        EXPECT_EQ(solve({puzzle.clues, true}).status, Status::multiple);
        for (const Sign& sign : puzzle.signs) {
            EXPECT_TRUE(puzzle.clues[sign.first] == Digit::empty ||
                        puzzle.clues[sign.second] == Digit::empty);
        }
        return;
    }
    if (level != Level::easy) {
        return;
    }
    std::size_t clues = 0;
    for (const LineId line : lines_of(size)) {
        const Tally tally = tally_of(digits_of(puzzle.clues, line));
        EXPECT_GE(5 * (tally.zeros + tally.ones), line_length(size, line.axis));
        clues += line.axis == Axis::row ? tally.zeros + tally.ones : 0;
    }
    EXPECT_GE(3 * clues, size.area());
}

TEST(Generator, MakesWhatItOffers) {
    Random random(4);
    int made = 0;
    for (const Size size :
         {Size{4, 4}, Size{4, 6}, Size{6, 6}, Size{14, 6}, Size{8, 30}, Size{4, 12}}) {
        for (const Level level : {Level::easy, Level::medium, Level::hard, Level::expert}) {
            for (const bool allow_duplicates : {false, true}) {
                const Params params{size, level, allow_duplicates};
                const Result<Puzzle> puzzle = generate(params, random);
                ASSERT_EQ(puzzle.has_value(), check_params(params).has_value());
                if (puzzle) {
                    EXPECT_EQ(puzzle->allow_duplicates, allow_duplicates);
                    expect_at_level(*puzzle, size, level);
                    ++made;
                }
            }
        }
    }
    EXPECT_EQ(made, 33);
}

TEST(Generator, MakesPuzzlesThatNeedTheirSigns) {
    Random random(4);
    for (const Size size : {Size{4, 4}, Size{4, 6}, Size{6, 6}, Size{14, 6}, Size{4, 30}}) {
        for (const Level level : {Level::easy, Level::medium, Level::expert}) {
            const Puzzle puzzle =
                generate({.size = size, .level = level, .signs = true}, random).value();
            EXPECT_FALSE(puzzle.signs.empty());
            expect_at_level(puzzle, size, level);
        }
    }
}

TEST(Generator, MakesLargeGrids) {
    Random random(5);
    expect_at_level(generate({{30, 30}, Level::hard}, random).value(), {30, 30}, Level::hard);
    expect_at_level(generate({{30, 30}, Level::expert}, random).value(), {30, 30}, Level::expert);
}

TEST(Generator, FollowsItsSeedAndItsProgress) {
    const auto from_seed = [](std::uint64_t seed, const Progress& progress) {
        Random random(seed);
        return generate({{10, 10}, Level::hard}, random, progress);
    };
    EXPECT_EQ(from_seed(7, {}).value(), from_seed(7, [](double) { return true; }).value());
    EXPECT_NE(from_seed(7, {}).value(), from_seed(8, {}).value());
    EXPECT_EQ(from_seed(7, [](double) { return false; }).error().text(), stopped().text());
}

TEST(Generator, StopsAmongItsTrials) {
    for (const bool signs : {false, true}) {
        Random random(1);
        int calls = 0;
        const auto puzzle = generate({{22, 22}, Level::expert, false, signs}, random,
                                     [&calls](double) { return ++calls < 5; });
        EXPECT_EQ(puzzle.error().kind(), Error::Kind::stopped);
        EXPECT_EQ(calls, 5);
    }
}

std::string refusal(const Params& params) {
    const Error error = check_params(params).error();
    EXPECT_THAT(error.text(Language::french), HasSubstr("Au plus près"));
    return error.text();
}

TEST(Generator, RefusesWithTheNearestThatExists) {
    EXPECT_THAT(refusal({{4, 4}, Level::medium}),
                EndsWith("6×6 at level medium or 4×4 at level easy."));
    EXPECT_THAT(refusal({{32, 32}, Level::expert}), EndsWith("Nearest: 30×30 at level expert."));
    EXPECT_THAT(refusal({{8, 8}, Level::hard, false, true}),
                EndsWith("signs do not have. Nearest: 8×8 at level medium."));
    EXPECT_THAT(refusal({{3, 3}, Level::hard, false, true}), EndsWith("4×4 at level medium."));
    EXPECT_THAT(refusal({{7, 7}, Level::easy}), EndsWith("Nearest: 6×6 at level easy."));
    EXPECT_THAT(refusal({{4, 8}, Level::easy}), HasSubstr("Only 6 different lines of 4 cells"));
    EXPECT_THAT(refusal({{6, 16}, Level::hard}), EndsWith("Nearest: 6×14 at level hard."));
    EXPECT_THAT(refusal({{8, 8}, Level::hard, true}), EndsWith("Nearest: 8×8 at level medium."));
    EXPECT_THAT(refusal({{6, 4}, Level::expert, true}), HasSubstr("hardly ever"));
    EXPECT_THAT(refusal({{-5, 2'000'000'000}, Level::beyond}), HasSubstr("from 4 to 30"));
    EXPECT_THAT(refusal({{8, 8}, Level::beyond}), EndsWith("Nearest: 8×8 at level expert."));
}

/// The puzzles of `variant`, once each is checked against its place in the library.
std::vector<Puzzle> checked_library(std::string_view variant) {
    std::vector<Puzzle> puzzles;
    for (const Shelf& shelf : shelves_of(Game{}, variant)) {
        EXPECT_GE(shelf.codes.size(), 30U);
        int number = 0;
        for (const std::string_view code : shelf.codes) {
            const Puzzle& puzzle = puzzles.emplace_back(from_code(code).value());
            expect_at_level(puzzle, {shelf.side, shelf.side}, shelf.level);
            EXPECT_EQ(puzzle.label.number, ++number);
        }
    }
    return puzzles;
}

TEST(Library, HoldsDistinctPuzzlesAtTheirLevel) {
    std::set<std::vector<std::string>> seen;
    EXPECT_GE(shelves_of(Game{}).size(), 22U);
    for (const Puzzle& puzzle : checked_library("")) {
        EXPECT_FALSE(puzzle.allow_duplicates);
        EXPECT_TRUE(seen.insert(to_rows(puzzle.clues)).second) << to_code(puzzle);
    }
}

TEST(Library, HoldsPuzzlesWithSignsFromSixToFourteen) {
    std::set<std::vector<std::string>> seen;
    EXPECT_GE(shelves_of(Game{}, "signs").size(), 5U * 3);
    for (const Puzzle& puzzle : checked_library("signs")) {
        EXPECT_FALSE(puzzle.signs.empty());
        EXPECT_TRUE(seen.insert(to_rows(*solve(puzzle).solution)).second) << to_code(puzzle);
    }
}

TEST(Library, KeepsItsNumbers) {
    EXPECT_EQ(library_code(shelves_of(Game{}, "signs"), {6, 6}, Level::medium, 12).value(),
              "B2-C8GGWK8MGT9QXY4T6N6RAT4E7877");
    EXPECT_EQ(library_code(shelves_of(Game{}), {8, 8}, Level::medium, 12).value(),
              "B1-C8MJBKCM0GNQQW03T8AC34R40");
}

}  // namespace
}  // namespace marelle::binero
