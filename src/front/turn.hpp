#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "play/session.hpp"

namespace marelle {

/// What came of a line that a player typed, beyond the new state of the game.
template <Game G>
struct Turn {
    typename G::State before;
    /// Why the line, or the rest of it, was refused.
    std::optional<Error> error;
    std::optional<typename G::Hint> hint;
    /// The state that the player asked to have judged.
    std::optional<typename G::State> checked;
};

/// A part of a typed line: a word, or the text between two words. That goes to the game in one
/// piece, so that a move may have spaces.
struct Phrase {
    /// What follows `word.` in the key of the sentence that spells it in some language: `undo`, or
    /// `GAME.NAME` for a game's own word. Empty for moves.
    std::string_view word;
    std::string moves;
};

/// Cuts a line into phrases, unless it is over the limit.
Result<std::vector<Phrase>> phrases_of(std::string_view line);

template <Game G>
Result<void> obey(Session<G>& session, std::string_view word, Turn<G>& turn,
                  const Progress& progress) {
    using Action = Result<void> (Session<G>::*)();
    static constexpr std::array<std::pair<std::string_view, Action>, 5> actions{{
        {"undo", &Session<G>::undo},
        {"redo", &Session<G>::redo},
        {"restart", &Session<G>::restart},
        {"mark", &Session<G>::set_bookmark},
        {"back", &Session<G>::back_to_bookmark},
    }};
    for (const auto& [name, action] : actions) {
        if (word == name) {
            return (session.*action)();
        }
    }
    if (word == "hint") {
        return session.ask_hint(progress).map(
            [&turn](auto given) { turn.hint = std::move(given); });
    }
    const std::string owner(word.substr(0, word.find('.')));
    return owner == G::name ? obey_own_word(session, word.substr(owner.size() + 1), turn)
                            : fail(Message(owner + ".own_word"));
}

template <Game G>
Result<void> play_phrases(Session<G>& session, const std::vector<Phrase>& phrases, Turn<G>& turn,
                          const Progress& progress) {
    std::vector<std::variant<std::string_view, typename G::Move>> actions;
    for (const Phrase& phrase : phrases) {
        if (!phrase.word.empty()) {
            actions.emplace_back(phrase.word);
        } else if (const auto moves = parse_moves(G{}, phrase.moves)) {
            actions.insert(actions.end(), moves->begin(), moves->end());
        } else {
            return fail(moves.error());
        }
    }
    for (const auto& action : actions) {
        Result<void> done = action.index() == 0 ? obey(session, std::get<0>(action), turn, progress)
                                                : session.make(std::get<1>(action));
        if (!done || session.is_over()) {
            return done;
        }
    }
    return {};
}

/// Plays a line of moves and of words such as `undo`, in English or French. A line that cannot be
/// read changes nothing. A refusal, or the end of the game, drops the rest of the line.
template <Game G>
Turn<G> play_line(Session<G>& session, std::string_view line, const Progress& progress = {}) {
    Turn<G> turn{session.state()};
    const Result<void> played = phrases_of(line).and_then([&](const std::vector<Phrase>& phrases) {
        return play_phrases(session, phrases, turn, progress);
    });
    if (!played) {
        turn.error = played.error();
    }
    return turn;
}

/// Plays one move in place of the last one.
template <Game G>
Turn<G> amend_last(Session<G>& session, std::string_view move) {
    Turn<G> turn{session.state()};
    const Result<void> amended = parse_moves(G{}, move).and_then([&session](const auto& moves) {
        return moves.size() == 1 ? session.amend(moves.front()) : fail(Message("turn.one_move"));
    });
    if (!amended) {
        turn.error = amended.error();
    }
    return turn;
}

}  // namespace marelle
