#pragma once

#include "front/request.hpp"
#include "front/turn.hpp"
#include "front/wanted.hpp"
#include "reading/found.hpp"
#include "sheets/figure.hpp"

namespace marelle {

/// What a game gives both the pages and the program, as free functions in its namespace.
template <class G>
concept Front = Game<G> &&
    requires(const typename G::Puzzle& puzzle, Session<G>& session, Turn<G>& turn,
             Arguments& arguments, std::optional<std::uint64_t> seed, Json& json, Language language,
             sheets::Document document, const Progress& progress) {
    { profile_of(G{}) } -> std::same_as<Profile>;
    { hooks_of(G{}) } -> std::same_as<const Hooks<G>&>;
    // With a `seed`, the reader draws what a file leaves open, so that the puzzle can be played.
    { reader_of(G{}, arguments, seed) } -> std::same_as<Reader<typename G::Puzzle>>;
    // All that the player may know, and the answers to a turn. Scripts rely on these keys.
    add_board(json, session, language);
    add_answers(json, session, turn, language);
    // The puzzle on paper, or why it has no answer. The figure may refer to `puzzle`.
    { figure_of(puzzle, document, progress) } -> std::same_as<Result<sheets::Figure>>;
    // How many puzzles of a size suit a page, when the teacher does not say.
    { usual_per_page(G{}, Size{}) } -> std::same_as<int>;
};

}  // namespace marelle
