#pragma once

#include <functional>
#include <optional>

#include "base/limits.hpp"
#include "base/words.hpp"
#include "front/hooks.hpp"
#include "front/options.hpp"
#include "play/library.hpp"

namespace marelle {

/// Puzzles to generate, or to take from the library.
template <Game G>
struct Wanted {
    using Puzzle = typename G::Puzzle;

    typename G::Params params;
    std::uint64_t seed = 0;
    /// The library number of the first one.
    std::optional<int> number;
    /// The variant whose shelves `number` counts in, if it has its own.
    std::string_view shelves;
    /// The day of the first one, if they are puzzles of the day. The other fields are that day's.
    std::optional<daily::Day> day;
    /// Gives each puzzle the part of its variant that `params` cannot.
    std::function<Result<Puzzle>(Puzzle)> adapt = [](Puzzle puzzle) { return puzzle; };
};

/// What `arguments` ask of a game's generator or library. Faults are left in them.
template <Game G>
Wanted<G> described_by(G game, Arguments& arguments) {
    Wanted<G> wanted;
    wanted.params.size = size_of(arguments).value_or(wanted.params.size);
    wanted.params.level = level_of(arguments).value_or(wanted.params.level);
    wanted.seed = seed_of(arguments);
    wanted.number = arguments.integer("number", 1, INT32_MAX);
    if (const auto read_own = hooks_of(game).read_options) {
        read_own(wanted, arguments);
    }
    return wanted;
}

/// The puzzles of `day` and of the days after it.
template <Game G>
Wanted<G> wanted_on(G game, daily::Day day) {
    Arguments arguments;
    arguments.set_defaults(profile_of(game).week.at(weekday_of(day)));
    arguments.spare_seed = daily::seed_of(day);
    Wanted<G> wanted = described_by(game, arguments);
    assert(arguments.check());
    wanted.day = day;
    return wanted;
}

/// What `arguments` ask of a game. Faults are left in them.
template <Game G>
Wanted<G> wanted_of(G game, Arguments& arguments) {
    const std::optional<daily::Day> day = day_of(profile_of(game), arguments);
    return day ? wanted_on(game, *day) : described_by(game, arguments);
}

/// Puzzle `index` of a batch, from 0. It does not depend on the others.
template <Game G>
Result<typename G::Puzzle> make_puzzle(const Wanted<G>& wanted, std::int64_t index,
                                       const Progress& progress = {}) {
    if (wanted.day && index > 0) {
        return make_puzzle(wanted_on(G{}, *wanted.day + static_cast<int>(index)), 0, progress);
    }
    if (wanted.number) {
        return library_code(shelves_of(G{}, wanted.shelves), wanted.params.size,
                            wanted.params.level, *wanted.number + index)
            .and_then(decode<G>)
            .and_then(wanted.adapt);
    }
    Random random(wanted.seed, static_cast<std::uint64_t>(index));
    return generate(wanted.params, random, progress).and_then(wanted.adapt);
}

/// The seed that puzzle `index` of a batch comes from; nothing for the library's.
template <Game G>
std::optional<std::uint64_t> seed_at(const Wanted<G>& wanted, int index) {
    if (wanted.day) {
        return daily::seed_of(*wanted.day + index);
    }
    return wanted.number ? std::nullopt : std::optional(wanted.seed);
}

/// Says at once whether such puzzles exist. Those `to_play` have a smaller limit on their size.
template <Game G>
Result<void> check_wanted(const Wanted<G>& wanted, bool to_play) {
    if (wanted.number) {
        return make_puzzle(wanted, 0).map([](const auto&) {});
    }
    if (to_play && wanted.params.size.longer_side() > limits::generated_play_side) {
        return fail(Message("limit.play")
                        .with("size", size_text(wanted.params.size))
                        .with("largest", limits::generated_play_side));
    }
    return check_params(wanted.params);
}

/// The new or library puzzle that `arguments` ask to play.
template <Game G>
Result<typename G::Puzzle> make_to_play(G game, Arguments& arguments, const Progress& progress) {
    const Wanted<G> wanted = wanted_of(game, arguments);
    return arguments.check().and_then([&] { return check_wanted(wanted, true); }).and_then([&] {
        return make_puzzle(wanted, 0, progress);
    });
}

}  // namespace marelle
