#include "games/cheese/front/front.hpp"

#include "games/cheese/files/file.hpp"

namespace marelle::cheese {
namespace {

Rules rules_given(const Arguments& arguments) {
    return {arguments.has("count-start"), arguments.has("minimise")};
}

}  // namespace

Profile profile_of(Game /*game*/) {
    // Smaller grids hold so few traps that a player would soon know them all.
    return {.smallest_side = 5, .variant = {{"count-start"}, {"minimise"}}, .walks = true};
}

void read_own_options(Wanted<Game>& wanted, Arguments& arguments) {
    wanted.adapt = [rules = rules_given(arguments)](Puzzle puzzle) {
        return with_rules(std::move(puzzle), rules);
    };
}

Reader<Puzzle> reader_of(Game /*game*/, Arguments& arguments,
                         std::optional<std::uint64_t> /*seed*/) {
    return reader(rules_given(arguments));
}

}  // namespace marelle::cheese
