#include "protocol/turn.hpp"

#include <array>
#include <type_traits>
#include <utility>
#include "base/letters.hpp"
#include "base/unicode.hpp"

namespace marelle::protocol {
namespace {

enum class Word { hint, undo, redo, restart, check, again, mark, back, chalk, errors };

std::optional<Word> word_spelled(std::string_view text) {
    using Spellings = std::pair<Word, std::string_view>;
    constexpr std::array<Spellings, 10> spellings{{
        {Word::hint, "hint indice"},
        {Word::undo, "undo annuler annule"},
        {Word::redo, "redo refaire rétablir retablir"},
        {Word::restart, "restart recommencer recommence"},
        {Word::check, "check vérifier verifier vérifie verifie"},
        {Word::again, "again encore"},
        {Word::mark, "mark repère repere"},
        {Word::back, "back retour"},
        {Word::chalk, "chalk craie"},
        {Word::errors, "errors erreurs"},
    }};
    const std::string lower = folded(text);
    for (const Spellings& entry : spellings) {
        if (is_among(lower, entry.second)) {
            return entry.first;
        }
    }
    return std::nullopt;
}

template <Game G>
using Action = std::variant<Word, typename G::Move>;

/// The text between two words goes to the game in one piece, so that it may have spaces in a move.
template <Game G>
Result<std::vector<Action<G>>> parse_line(std::string_view line) {
    std::vector<Action<G>> actions;
    const auto add_moves = [&actions](std::string_view text) -> Result<void> {
        if (trim(text).empty()) {
            return {};
        }
        return parse_moves(G{}, trim(text))
            .map([&actions](const std::vector<typename G::Move>& moves) {
                actions.insert(actions.end(), moves.begin(), moves.end());
            });
    };
    for (const std::string_view text : words_of(line)) {
        if (const std::optional<Word> word = word_spelled(text)) {
            const auto length = static_cast<std::size_t>(text.data() - line.data());
            if (const Result<void> added = add_moves(line.substr(0, length)); !added) {
                return fail(added.error());
            }
            actions.emplace_back(*word);
            line.remove_prefix(length + text.size());
        }
    }
    return add_moves(line).map([&actions] { return std::move(actions); });
}

Result<void> obey_own_word(Session<binero::Game>& session, Word word, Turn& turn) {
    if (word == Word::check) {
        turn.verdict = binero::check(session.state().board, session.puzzle().allow_duplicates);
    } else if (word == Word::errors) {
        session.set_options({.error_marks = !session.options().error_marks});
    } else {
        return fail(Message("turn.maze_word"));
    }
    return {};
}

Result<void> obey_own_word(Session<maze::Game>& session, Word word, Turn& /*turn*/) {
    if (word == Word::chalk) {
        session.set_options({.chalk = !session.options().chalk});
        return {};
    }
    if (word != Word::again) {
        return fail(Message("turn.binero_word"));
    }
    const std::vector<maze::Direction> way = way_back(view(session.puzzle(), session.state()));
    Result<void> walked =
        way.empty() ? Result<void>(fail(Message("turn.no_way_back"))) : Result<void>();
    for (std::size_t step = 0; walked && step < way.size() && !session.is_over(); ++step) {
        walked = session.make(way[step]);
    }
    return walked;
}

Result<void> obey_own_word(Session<cheese::Game>& /*session*/, Word word, Turn& /*turn*/) {
    return fail(Message(word == Word::check || word == Word::errors ? "turn.binero_word"
                                                                    : "turn.maze_word"));
}

template <Game G>
Result<void> obey(Session<G>& session, Word word, Turn& turn, const Progress& progress) {
    switch (word) {
        case Word::hint:
            return session.ask_hint(progress).map(
                [&turn](typename G::Hint given) { turn.hint = std::move(given); });
        case Word::undo:
            return session.undo();
        case Word::redo:
            return session.redo();
        case Word::restart:
            return session.restart();
        case Word::mark:
            return session.set_bookmark();
        case Word::back:
            return session.back_to_bookmark();
        default:
            return obey_own_word(session, word, turn);
    }
}

template <Game G>
Result<void> play_actions(Session<G>& session, std::string_view line, Turn& turn,
                          const Progress& progress) {
    const Result<std::vector<Action<G>>> actions = parse_line<G>(line);
    if (!actions) {
        return fail(actions.error());
    }
    for (const Action<G>& action : *actions) {
        const Word* word = std::get_if<Word>(&action);
        Result<void> done = word != nullptr ? obey(session, *word, turn, progress)
                                            : session.make(std::get<1>(action));
        if (!done || session.is_over()) {
            return done;
        }
    }
    return {};
}

std::span<const maze::Step> steps_of(const AnySession& session) {
    const auto* walk = std::get_if<Session<maze::Game>>(&session);
    return walk == nullptr ? std::span<const maze::Step>() : walk->state().seen.steps;
}

}  // namespace

Turn play_line(AnySession& session, std::string_view line, const Progress& progress) {
    Turn turn;
    if (line.size() > limits::typed_line_bytes) {
        turn.error = Error{Message("limit.line").with("limit", limits::typed_line_bytes)};
        return turn;
    }
    const std::size_t steps_before = steps_of(session).size();
    const std::string plain = plain_punctuation(std::string(line));
    const auto play_it = [&](auto& each) { return play_actions(each, plain, turn, progress); };
    if (const Result<void> played = std::visit(play_it, session); !played) {
        turn.error = played.error();
    }
    const std::span<const maze::Step> steps = steps_of(session);
    const std::span<const maze::Step> added = steps.subspan(std::min(steps_before, steps.size()));
    turn.steps.assign(added.begin(), added.end());
    return turn;
}

Turn amend_last(AnySession& session, std::string_view move) {
    const auto amend = [move](auto& each) -> Result<void> {
        const auto moves = parse_moves(typename std::decay_t<decltype(each)>::Rules{}, move);
        if (!moves) {
            return fail(moves.error());
        }
        return moves->size() == 1 ? each.amend(moves->front()) : fail(Message("turn.one_move"));
    };
    const Result<void> amended = std::visit(amend, session);
    return amended ? Turn{} : Turn{amended.error()};
}

}  // namespace marelle::protocol
