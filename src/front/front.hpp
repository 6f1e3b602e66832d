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

// A game overloads those of the following that it needs.

/// Reads the options of the game's `Profile` that bear on new and library puzzles.
template <Game G>
void read_own_options(Wanted<G>& /*wanted*/, Arguments& /*arguments*/) {}

/// Does the word whose spellings are the sentence `word.GAME.NAME`, given its NAME.
template <Game G>
Result<void> obey_own_word(Session<G>& /*session*/, std::string_view /*name*/, Turn<G>& /*turn*/) {
    return {};
}

/// What to know before playing or printing a puzzle that somebody else made.
template <class Puzzle>
std::optional<Message> doubt_about(const Puzzle& /*puzzle*/) {
    return std::nullopt;
}

/// What two puzzles of the library should rather not share, even if the rest differs.
template <class Puzzle>
Puzzle essence(const Puzzle& puzzle) {
    return puzzle;
}

/// Adds what the page needs to animate a turn.
template <Game G>
void add_animation(Json& /*json*/, const Session<G>& /*session*/, const Turn<G>& /*turn*/) {}

/// What else the pages may ask of the game.
template <Game G>
Operations operations_of(G /*game*/) {
    return {};
}

}  // namespace marelle
