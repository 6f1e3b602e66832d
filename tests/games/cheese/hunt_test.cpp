#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "games/cheese/hints/review.hpp"
#include "games/cheese/paths.hpp"
#include "games/cheese/solver/compare.hpp"

namespace marelle::cheese::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

const Puzzle bait = read("0 1 0 0\n0 0 0 0\n1 0 0 0\n1 1 1 0\n").value();

State walked(const Puzzle& puzzle, std::string_view letters) {
    State state = start(puzzle).value();
    const std::vector<Move> moves = parse_moves(Game{}, letters).value();
    for (const Move move : moves) {
        EXPECT_TRUE(play(puzzle, state, move));
    }
    return state;
}

TEST(Hunt, ExisteFromageCountsFromOneAndTheStartHoldsNone) {
    const Hunt hunt(read("1 1\n0 7\n").value());
    EXPECT_EQ(hunt.ExisteFromage(1, 1), 0);
    EXPECT_EQ(hunt.ExisteFromage(1, 2), 1);
    EXPECT_EQ(hunt.ExisteFromage(2, 1), 0);
    EXPECT_EQ(hunt.ExisteFromage(2, 2), 1);
    EXPECT_EQ(hunt.ExisteFromage(0, 3), 0);
    EXPECT_EQ(hunt.cell_value(2, 2), 7);
}

TEST(Hunt, FillsTheTableOfTheFormula) {
    Hunt hunt(bait);
    EXPECT_EQ(hunt.compute_optimal_score_dp(), 4);
    EXPECT_EQ(hunt.max_score(), 4);
    EXPECT_EQ(hunt.dp_table(),
              Grid<Score>({4, 4}, {0, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 2, 3, 4, 4}));
}

TEST(Hunt, ATieGoesUp) {
    Hunt hunt(read("0 0 0\n0 0 0\n").value());
    EXPECT_EQ(hunt.compute_optimal_path_dp(), (Path{{0, 0}, {0, 1}, {0, 2}, {1, 2}}));
    EXPECT_EQ(hunt.optimal_path().size(), 4U);
}

TEST(Hunt, SolvesTheSpecimenPaperOf2021) {
    EXPECT_EQ(Hunt(read("4 1 1 3\n2 0 2 1\n3 1 5 1\n", {.count_start = true}).value())
                  .compute_optimal_score_dp(),
              16);
}

TEST(Hunt, SumsPassThirtyTwoBits) {
    Hunt hunt({Grid<std::int32_t>({3, 3}, -1'000'000'000)});
    EXPECT_EQ(hunt.compute_optimal_score_dp(), -4'000'000'000);
}

TEST(Hunt, AnalysesItsOwnGrid) {
    const Complexity analysis = Hunt({Grid<std::int32_t>(Size{6, 11})}).get_complexity_analysis();
    EXPECT_EQ(analysis.table_cells, 66);
    EXPECT_EQ(analysis.path_steps, 15);
    EXPECT_THAT(analysis.text.front().text(), HasSubstr("6 × 11 = 66"));
    EXPECT_THAT(analysis.text.back().text(Language::french), HasSubstr("Θ(n²)"));
}

RC_GTEST_PROP(Hunt, MatchesTryingEveryPath, (std::uint64_t seed)) {
    Random random(seed);
    const Puzzle puzzle = random_puzzle(random);
    const std::vector<Path> paths = every_path(size_of(puzzle));
    const Score best = best_among(puzzle, paths);
    Hunt hunt(puzzle);
    RC_ASSERT(hunt.compute_optimal_score_dp() == best);
    RC_ASSERT(sum_along(puzzle, hunt.compute_optimal_path_dp()) == best);
    RC_ASSERT(std::count(paths.begin(), paths.end(), hunt.optimal_path()) == 1);

    const auto is_best = [&](const Path& path) { return sum_along(puzzle, path) == best; };
    RC_ASSERT(count_paths(hunt).all == Count(std::ssize(paths)));
    RC_ASSERT(count_paths(hunt).best == Count(std::count_if(paths.begin(), paths.end(), is_best)));
    for (const Method method : {Method::recursion, Method::memo, Method::table}) {
        const MethodRun run = try_method(puzzle, method);
        RC_ASSERT(run.score.value() == best);
        RC_ASSERT(run.operations == operations_at(size_of(puzzle), method));
    }
}

RC_GTEST_PROP(Review, EachMistakeCostsWhatItTookOutOfReach, (std::uint64_t seed)) {
    Random random(seed);
    const Puzzle puzzle = random_puzzle(random);
    const Path path = random.pick(every_path(size_of(puzzle)));
    const auto within_reach = [&](int steps) {
        return best_among(
            puzzle, every_path(size_of(puzzle), Path(path.begin(), path.begin() + steps + 1)));
    };
    const Review result = review(puzzle, {path});
    Score lost = 0;
    for (const Mistake& mistake : result.mistakes) {
        RC_ASSERT(mistake.cost ==
                  std::abs(within_reach(mistake.step - 1) - within_reach(mistake.step)));
        lost += mistake.cost;
    }
    RC_ASSERT(lost == std::abs(result.best - sum_along(puzzle, path)));
    RC_ASSERT(result.perfect == (lost == 0));
}

RC_GTEST_PROP(Hint, FollowingThemIsAPerfectGame, (std::uint64_t seed)) {
    Random random(seed);
    const Puzzle puzzle = random_puzzle(random);
    State state = start(puzzle).value();
    while (!finished(puzzle, state)) {
        RC_ASSERT(play(puzzle, state, hint(puzzle, state)->direction).has_value());
    }
    RC_ASSERT(view(puzzle, state).score == best_among(puzzle, every_path(size_of(puzzle))));
}

TEST(Hint, GivesBothTotals) {
    EXPECT_EQ(hint(bait, start(bait).value())->text.text(),
              "Go down: the best path that way still brings 4 cheeses, against 3 by going right.");
}

TEST(Review, NamesTheFirstSlip) {
    const Review result = review(bait, walked(bait, "dddsss"));
    ASSERT_EQ(result.mistakes.size(), 3U);
    EXPECT_EQ(result.mistakes[0].text.text(),
              "At step 1, from (1,1), going down would have gained 1 cheese.");
    EXPECT_EQ(result.text.back().text(), "Of 20 paths, only one reaches the best score.");
}

TEST(Review, SaysWhatAMistakeCostWhenLessIsBetter) {
    const Puzzle least{bait.values, {.minimise = true}};
    const Review result = review(least, walked(least, "sssddd"));
    EXPECT_THAT(result.mistakes.at(0).text.text(Language::french),
                ::testing::ContainsRegex("aller à droite coûtait [0-9] points? de moins"));
}

TEST(Review, CountsPathsExactlyUpToTenToTheEighteen) {
    const auto paths_at = [](int side) {
        Hunt hunt({Grid<std::int32_t>(Size{side, side})});
        hunt.compute_optimal_score_dp();
        return to_message(count_paths(hunt).all).text();
    };
    EXPECT_EQ(paths_at(30), "30,067,266,499,541,040");
    EXPECT_EQ(paths_at(33), "more than 10^18");
}

TEST(CheeseGame, EatenCheeseIsGoneAndTheEdgeRefuses) {
    State state = walked(bait, "D right d");
    EXPECT_EQ((view(bait, state).grid[{0, 1}]), 0);
    EXPECT_THAT(view(bait, state).eaten, ElementsAre(0, 1, 0, 0));
    EXPECT_EQ(play(bait, state, Move::right).error().message.key(), "cheese.last_column");
    EXPECT_EQ(parse_moves(Game{}, "bas"), std::vector{Move::down});
    EXPECT_THAT(parse_moves(Game{}, "dé").error().text(), HasSubstr("“é”"));
}

TEST(Compare, GreedyTakesTheBaitAndRecursionHasABudget) {
    EXPECT_EQ(try_method(bait, Method::greedy).score, 1);
    EXPECT_EQ(try_method(bait, Method::recursion).operations, Count(69));
    EXPECT_EQ((recomputations({4, 4})[{0, 0}]), Count(20));

    const MethodRun large = try_method({Grid<std::int32_t>(Size{20, 20})}, Method::recursion);
    EXPECT_EQ(large.score, std::nullopt);
    EXPECT_EQ(large.operations, Count(137'846'528'819));
    EXPECT_THAT(large.text.text(), HasSubstr("computed"));
}

}  // namespace
}  // namespace marelle::cheese::testing
