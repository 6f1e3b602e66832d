#include "games/maze/bots/mazes.hpp"

namespace marelle::maze::bots {

Puzzle Mazes::at(int index) const {
    return given.empty() ? *make_puzzle(wanted, index) : given.at(index);
}

OptionList maze_options() {
    return {{"mode", "stars|exit", "option.mode"},
            {"size", "N", "option.size.arena"},
            {"level", "easy|medium|hard", "option.level"},
            {"algorithm", "backtracker|wilson|kruskal", "option.algorithm"},
            {"loops", "PERCENT", "option.loops"},
            {"count", "N", "option.count.arena"},
            {"seed", "N", "option.seed.arena"}};
}

Result<Mazes> new_mazes(Arguments& arguments) {
    constexpr int most_mazes = 1'000'000;
    arguments.set_defaults("size=10 count=20");
    Mazes mazes{.wanted = wanted_of(Game{}, arguments),
                .count = arguments.integer("count", 1, most_mazes).value_or(1)};
    return arguments.check()
        .and_then([&mazes] { return check_wanted(mazes.wanted, true); })
        .map([&mazes] { return std::move(mazes); });
}

int par_of(const Puzzle& puzzle) {
    return explore_as_par(puzzle).value_or(Exploration()).hits;
}

std::int64_t par_of(const Mazes& mazes) {
    std::int64_t total = 0;
    for (int index = 0; index < mazes.size(); ++index) {
        total += par_of(mazes.at(index));
    }
    return total;
}

}  // namespace marelle::maze::bots
