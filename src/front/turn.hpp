#pragma once

#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "front/hooks.hpp"

namespace marelle {

/// A part of a typed line: a word, or the text between two words. That goes to the game in one
/// piece, so that a move may have spaces.
struct Phrase {
    /// The word's rank.
    std::optional<std::size_t> word;
    std::string moves;
};

/// Cuts a line into phrases, given the `spellings` of each word, unless it is over the limit.
Result<std::vector<Phrase>> phrases_of(std::string_view line,
                                       const std::vector<std::string_view>& spellings);

/// A word that only calls `action`.
template <Game G, Result<void> (Session<G>::*action)()>
Result<void> obey_by(Session<G>& session, Turn<G>& /*turn*/, const Progress& /*progress*/) {
    return (session.*action)();
}

template <Game G>
Result<void> obey_hint(Session<G>& session, Turn<G>& turn, const Progress& progress) {
    return session.ask_hint(progress).map([&turn](auto given) { turn.hint = std::move(given); });
}

template <Game G>
Result<void> obey_restart(Session<G>& session, Turn<G>& turn, const Progress& /*progress*/) {
    if (turn.given_up || session.is_over()) {
        return session.restart();
    }
    const Session<G> before = session;
    return session.restart().map([&] {
        if (session.state() != before.state()) {
            turn.given_up = before.save();
        }
    });
}

template <Game G>
Result<void> play_phrases(Session<G>& session, std::string_view line, Turn<G>& turn,
                          const Progress& progress) {
    std::vector<Word<G>> words = hooks_of(G{}).words;
    words.insert(words.end(), {{"hint indice", obey_hint<G>},
                               {"restart recommencer recommence", obey_restart<G>},
                               {"undo annuler annule", obey_by<G, &Session<G>::undo>},
                               {"redo refaire retablir", obey_by<G, &Session<G>::redo>},
                               {"mark repere", obey_by<G, &Session<G>::set_bookmark>},
                               {"back retour", obey_by<G, &Session<G>::back_to_bookmark>}});
    std::vector<std::string_view> spellings;
    for (const Word<G>& word : words) {
        spellings.push_back(word.spellings);
    }
    const Result<std::vector<Phrase>> phrases = phrases_of(line, spellings);
    if (!phrases) {
        return fail(phrases.error());
    }
    std::vector<std::variant<Word<G>, typename G::Move>> actions;
    for (const Phrase& phrase : *phrases) {
        if (phrase.word) {
            actions.emplace_back(words[*phrase.word]);
        } else if (const auto moves = parse_moves(G{}, phrase.moves)) {
            actions.insert(actions.end(), moves->begin(), moves->end());
        } else {
            return fail(moves.error());
        }
    }
    for (const auto& action : actions) {
        Result<void> done = action.index() == 0 ? std::get<0>(action).obey(session, turn, progress)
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
    if (const Result<void> played = play_phrases(session, line, turn, progress); !played) {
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
