#pragma once

#include "front/daily/phrases.hpp"
#include "front/daily/puzzle.hpp"
#include "system/files.hpp"
#include "terminal/daily_file.hpp"
#include "terminal/kept_games.hpp"

/// The start and the end of a puzzle of the day, when a person plays it at a terminal.
namespace marelle {

inline void announce_unrecorded(const Error& error, Terminal& terminal) {
    terminal.announce({Message("daily.not_kept").with("cause", error.message), Ink::bad});
}

/// The latest game of that puzzle that was left unfinished.
template <Game G>
std::optional<Session<G>> kept_game_of(const std::string& code) {
    for (const std::string& path : kept_files()) {
        const Result<Save> save = read_file(path).and_then(read_save);
        if (save && save->code == code) {
            if (Result<Session<G>> session = Session<G>::resume(*save)) {
                return std::move(*session);
            }
        }
    }
    return std::nullopt;
}

/// Records that `day` is opened, and gives its game: the one that was left, or else `fresh`.
template <Game G>
Session<G> begin_daily(Session<G> fresh, daily::Day day, Terminal& terminal) {
    const auto begin = [&](daily::Attempts& attempts) {
        if (const daily::Attempt* first = first_on(attempts, day); first && first->finish) {
            fresh.count_as_second_try();
        }
        if (auto begun = daily::attempt_at(G{}, fresh.puzzle(), attempts, day, this_moment())) {
            attempts.push_back(std::move(*begun));
        }
    };
    if (const auto stored = change_attempts(G::name, begin); !stored) {
        announce_unrecorded(stored.error(), terminal);
    }
    Session<G> session = kept_game_of<G>(fresh.save().code).value_or(fresh);
    Aids aids = session.aids();
    aids.insert(fresh.aids().begin(), fresh.aids().end());
    session.set_aids(std::move(aids));
    return session;
}

/// Records a game that has just ended, if it is a day's puzzle. It then announces the streak, and
/// gives the result to copy.
template <Game G>
std::optional<Message> finish_daily(const Session<G>& session, Terminal& terminal) {
    const daily::Moment now = this_moment();
    std::optional<daily::Day> day;
    const auto finish = [&](daily::Attempts& attempts) {
        for (daily::Attempt& attempt : attempts) {
            day = daily::finish(attempt, session, now) ? attempt.day : day;
        }
    };
    // Most games are no day's, and must leave the file alone.
    daily::Attempts known = read_attempts(G::name).value_or(daily::Attempts());
    finish(known);
    if (!day) {
        return std::nullopt;
    }
    const Result<daily::Attempts> stored = change_attempts(G::name, finish);
    if (!stored) {
        announce_unrecorded(stored.error(), terminal);
        return std::nullopt;
    }
    terminal.announce({streak_phrase(streak_of(*stored, now)), Ink::good});
    return daily::result_to_copy(G{}, *stored, *day);
}

}  // namespace marelle
