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
    /// Gives each puzzle the part of its variant that `params` cannot.
    std::function<Result<Puzzle>(Puzzle)> adapt = [](Puzzle puzzle) { return puzzle; };
};

/// What `arguments` ask of a game. Faults are left in them.
template <Game G>
Wanted<G> wanted_of(G game, Arguments& arguments) {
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

/// Puzzle `index` of a batch, from 0. It does not depend on the others.
template <Game G>
Result<typename G::Puzzle> make_puzzle(const Wanted<G>& wanted, std::int64_t index,
                                       const Progress& progress = {}) {
    if (wanted.number) {
        return library_code(shelves_of(G{}, wanted.shelves), wanted.params.size,
                            wanted.params.level, *wanted.number + index)
            .and_then(decode<G>)
            .and_then(wanted.adapt);
    }
    Random random(wanted.seed, static_cast<std::uint64_t>(index));
    return generate(wanted.params, random, progress).and_then(wanted.adapt);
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
