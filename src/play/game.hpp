#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "marelle/grid.hpp"
#include "marelle/level.hpp"
#include "marelle/random.hpp"
#include "marelle/result.hpp"
#include "play/bits.hpp"

namespace marelle {

/// A game is a few value types, named by an empty struct, and free functions on them.
/// One that cannot be undone also names the `restart_move` that starts it again.
template <class G>
concept Game = requires(const typename G::Params& params, const typename G::Puzzle& puzzle,
                        typename G::State& state, typename G::Move move, Random& random,
                        const Progress& progress, BitWriter& writer, BitReader& reader) {
    { G::name } -> std::convertible_to<std::string_view>;
    // The key of its name in the reader's language.
    { G::title } -> std::convertible_to<SentenceKey>;
    { G::code_letter } -> std::convertible_to<char>;
    { G::can_undo } -> std::convertible_to<bool>;
    // The text of data/library/NAME.txt.
    { G::library() } -> std::same_as<std::string_view>;
    { puzzle.label } -> std::convertible_to<Label>;
    { size_of(puzzle) } -> std::same_as<Size>;
    // Refuses a puzzle that no file, code or generator could have given.
    { validate(puzzle) } -> std::same_as<Result<void>>;

    // Says at once whether such puzzles exist, and if not, which are the nearest that do.
    { check_params(params) } -> std::same_as<Result<void>>;
    // Tries a bounded number of times, then says why it cannot. It counts steps, never time.
    { generate(params, random, progress) } -> std::same_as<Result<typename G::Puzzle>>;

    // The state before any move, or why this puzzle cannot be played.
    { start(puzzle) } -> std::same_as<Result<typename G::State>>;
    // The only gate for the rules. A refused move leaves the state as it was.
    { play(puzzle, state, move) } -> std::same_as<Result<void>>;
    { finished(puzzle, state) } -> std::same_as<bool>;
    // All that the player may know.
    { view(puzzle, state) } -> std::same_as<typename G::View>;
    // What to do next in an unfinished game, and why.
    { hint(puzzle, state, progress) } -> std::same_as<Result<typename G::Hint>>;

    // Reads a typed line, whole or not at all. It reads back the word that `to_text` gives for a
    // move, which saves store.
    { parse_moves(G{}, "") } -> std::same_as<Result<std::vector<typename G::Move>>>;
    { to_text(move) } -> std::same_as<std::string>;

    // The puzzle but for its label, as the bits of a share code. Released layouts never change.
    // `unpack` trusts nothing: it checks sizes against `bits_left` before allocating.
    pack(puzzle, writer);
    { unpack(G{}, reader) } -> std::same_as<std::optional<typename G::Puzzle>>;
};

}  // namespace marelle
