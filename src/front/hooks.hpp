#pragma once

#include "front/request.hpp"
#include "play/session.hpp"

namespace marelle {

template <Game G>
struct Wanted;

/// What came of a line that a player typed, beyond the new state of the game.
template <Game G>
struct Turn {
    typename G::State before;
    /// Why the line, or the rest of it, was refused.
    std::optional<Error> error;
    std::optional<typename G::Hint> hint;
    /// The state that the player asked to have judged.
    std::optional<typename G::State> checked;
    /// The game under way, as it was before the line started it again.
    std::optional<Save> given_up;
};

/// Something that players type among their moves.
template <Game G>
struct Word {
    /// In English and in French, between spaces, in lower case and without accents.
    std::string_view spellings;
    Result<void> (*obey)(Session<G>& session, Turn<G>& turn, const Progress& progress);
};

/// All that a game may add to what every game does. It names only the fields that it needs.
template <Game G>
struct Hooks {
    using Puzzle = typename G::Puzzle;

    std::vector<Word<G>> words;
    /// What else the pages may ask of the game.
    Operations operations;
    /// Reads the options of the game's `Profile` that bear on new and library puzzles.
    void (*read_options)(Wanted<G>& wanted, Arguments& arguments) = nullptr;
    /// The options that give a new puzzle this one's variant, for `Arguments::set_defaults`.
    std::string (*variant_of)(const Puzzle& puzzle) = nullptr;
    /// What to call a puzzle, if the game's own name would not say enough.
    std::optional<Message> (*own_title)(const Puzzle& puzzle) = nullptr;
    /// What to know before playing or printing a puzzle that somebody else made.
    std::optional<Message> (*doubt_about)(const Puzzle& puzzle) = nullptr;
    /// What two puzzles of the library should rather not share, even if the rest differs.
    Puzzle (*essence)(const Puzzle& puzzle) = nullptr;
    /// Adds what the page needs to animate a turn.
    void (*add_animation)(Json& json, const Session<G>& session, const Turn<G>& turn) = nullptr;
    /// The cell that a turn draws attention to, where a cursor should go.
    std::optional<Position> (*cell_of_turn)(const Session<G>& session,
                                            const Turn<G>& turn) = nullptr;
    /// For a game that can end badly: true if a finished one earns its puzzle a mark.
    bool (*is_win)(const Session<G>& session) = nullptr;
    /// What is held against a finished game before its time.
    std::int64_t (*faults)(const Session<G>& session) = nullptr;
};

/// The `faults` of a game that is over; 0 before, so that they give nothing away.
template <Game G>
std::int64_t faults_of(const Session<G>& session) {
    const auto faults = hooks_of(G{}).faults;
    return faults && session.is_over() ? faults(session) : 0;
}

/// The game's name, or that which it gives `puzzle`.
template <Game G>
Message game_title(G game, const typename G::Puzzle& puzzle) {
    const auto own_title = hooks_of(game).own_title;
    return (own_title ? own_title(puzzle) : std::nullopt).value_or(Message(G::title));
}

/// The game's doubt about `puzzle`, if it has one.
template <Game G>
std::optional<Message> doubt_about(G game, const typename G::Puzzle& puzzle) {
    const auto doubt = hooks_of(game).doubt_about;
    return doubt ? doubt(puzzle) : std::nullopt;
}

}  // namespace marelle
