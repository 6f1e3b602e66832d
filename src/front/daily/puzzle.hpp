#pragma once

#include "front/daily/phrases.hpp"
#include "front/wanted.hpp"

/// The puzzle of the day, for a player who has a past.
namespace marelle::daily {

/// The puzzle that the player was given for `day`, or else the one that this release makes.
template <Game G>
Result<typename G::Puzzle> puzzle_on(G game, const Attempts& attempts, Day day,
                                     const Progress& progress = {}) {
    const Attempt* const first = first_on(attempts, day);
    return first != nullptr ? decode<G>(first->code)
                            : make_puzzle(wanted_on(game, day), 0, progress);
}

/// What to store once `puzzle` is opened as that of `day`, if anything.
template <Game G>
std::optional<Attempt> attempt_at(G /*game*/, const typename G::Puzzle& puzzle,
                                  const Attempts& attempts, Day day, Moment now) {
    if (!is_new_attempt(attempts, day, now)) {
        return std::nullopt;
    }
    const Level level = puzzle.label.level.value_or(Level::easy);
    return Attempt{std::string(G::name), day, encode<G>(puzzle), level, now};
}

/// Ends `attempt` with `session`, and gives true, if it was waiting for that puzzle to be over.
template <Game G>
bool finish(Attempt& attempt, const Session<G>& session, Moment now) {
    if (attempt.finish || !session.is_over() || attempt.code != encode<G>(session.puzzle())) {
        return false;
    }
    attempt.finish =
        Finish{now.ms, {session.help().any(), faults_of(session), session.elapsed_ms()}};
    return true;
}

/// The `shared_result` of `day`, under the title of the puzzle that was played.
template <Game G>
std::optional<Message> result_to_copy(G game, const Attempts& attempts, Day day) {
    const Attempt* const first = first_on(attempts, day);
    if (first == nullptr) {
        return std::nullopt;
    }
    const Result<typename G::Puzzle> puzzle = decode<G>(first->code);
    return shared_result(puzzle ? game_title(game, *puzzle) : Message(G::title), profile_of(game),
                         attempts, day);
}

}  // namespace marelle::daily
