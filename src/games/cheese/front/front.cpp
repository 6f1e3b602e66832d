#include "games/cheese/front/front.hpp"

#include "games/cheese/files/file.hpp"
#include "games/cheese/front/week.hpp"
#include "games/cheese/hints/review.hpp"

namespace marelle::cheese {
namespace {

Rules rules_given(const Arguments& arguments) {
    return {arguments.has("count-start"), arguments.has("minimise")};
}

void read_own_options(Wanted<Game>& wanted, Arguments& arguments) {
    wanted.adapt = [rules = rules_given(arguments)](Puzzle puzzle) {
        return with_rules(std::move(puzzle), rules);
    };
}

bool is_perfect(const Session<Game>& session) {
    return review(session.puzzle(), session.state()).perfect;
}

std::int64_t gap_to_best(const Session<Game>& session) {
    const Score score = view(session.puzzle(), session.state()).score;
    return std::abs(review(session.puzzle(), session.state()).best - score);
}

}  // namespace

Profile profile_of(Game /*game*/) {
    // Smaller grids hold so few traps that a player would soon know them all.
    return {
        .smallest_side = 5,
        .variant = {{"count-start", "", "option.count-start"}, {"minimise", "", "option.minimise"}},
        .moves_help = "play.cheese.moves",
        .words_help = "play.cheese.words",
        .walks = true,
        .week = week,
        .result = "game.result.cheese",
        .flawless_result = "game.result.cheese.perfect"};
}

const Hooks<Game>& hooks_of(Game /*game*/) {
    static const Hooks<Game> hooks{.operations = own_operations(),
                                   .read_options = read_own_options,
                                   .is_win = is_perfect,
                                   .faults = gap_to_best};
    return hooks;
}

Reader<Puzzle> reader_of(Game /*game*/, Arguments& arguments,
                         std::optional<std::uint64_t> /*seed*/) {
    return reader(rules_given(arguments));
}

}  // namespace marelle::cheese
