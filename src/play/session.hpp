#pragma once

#include <algorithm>
#include <cassert>
#include <optional>
#include <utility>
#include <vector>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "play/code.hpp"
#include "play/game.hpp"
#include "play/save.hpp"

namespace marelle {

/// One game being played: its history, its time and the help used. Whatever is refused changes
/// nothing.
template <Game G>
class Session {
public:
    using Rules = G;
    using Puzzle = typename G::Puzzle;
    using State = typename G::State;
    using Move = typename G::Move;

    /// A new game, or why the puzzle cannot be played.
    static Result<Session> begin(Puzzle puzzle) {
        return start(puzzle).map(
            [&puzzle](State first) { return Session(std::move(puzzle), std::move(first)); });
    }

    /// The game of a save, whose every move goes through the rules again.
    static Result<Session> resume(const Save& save) {
        Result<Session> session = decode<G>(save.code).and_then(begin);
        if (!session) {
            return session;
        }
        if (const Result<void> replayed = session->replay(save.moves); !replayed) {
            return fail(replayed.error());
        }
        if (save.played > session->played_ || (!G::can_undo && save.played < session->played_)) {
            return fail(bad_save_field("played"));
        }
        session->rewind(save.played);
        session->bookmark_ = save.bookmark;
        session->elapsed_ms_ = save.elapsed_ms;
        session->help_ = save.help;
        session->set_aids(save.aids);
        return session;
    }

    /// What `resume` needs to give this game back.
    Save save() const {
        std::string words;
        for (const Move& move : history_) {
            words.append(words.empty() ? "" : " ").append(to_text(move));
        }
        return {std::string(G::name),
                encode<G>(puzzle_),
                std::move(words),
                played_,
                bookmark_,
                elapsed_ms_,
                help_,
                aids_};
    }

    const Puzzle& puzzle() const { return puzzle_; }
    const State& state() const { return state_; }
    bool is_over() const { return finished(puzzle_, state_); }
    /// The moves played and not undone.
    int played() const { return played_; }
    bool can_undo() const { return G::can_undo && played_ > 0 && !is_over(); }
    bool can_redo() const { return played_ < static_cast<int>(history_.size()); }
    /// How many moves had been played when the bookmark was set.
    std::optional<int> bookmark() const { return bookmark_; }
    std::int64_t elapsed_ms() const { return elapsed_ms_; }
    const Help& help() const { return help_; }
    const Aids& aids() const { return aids_; }

    /// Plays a move, after which the undone ones can no longer be redone.
    Result<void> make(Move move) {
        if (is_over()) {
            return fail(Message("session.over"));
        }
        if (played_ == limits::moves) {
            return fail(Message("limit.moves").with("limit", limits::moves));
        }
        return play(puzzle_, state_, move).map([&] {
            history_.resize(static_cast<std::size_t>(played_));
            history_.push_back(move);
            if constexpr (G::can_undo) {
                milestones_.resize(static_cast<std::size_t>(played_ / milestone_moves) + 1);
                if ((played_ + 1) % milestone_moves == 0) {
                    milestones_.push_back(state_);
                }
            }
            ++played_;
        });
    }

    /// Plays a move in place of the last one. If the two cancel out, neither is kept.
    Result<void> amend(Move move) {
        Session amended = *this;
        const Result<void> undone = amended.undo();
        const State before = amended.state_;
        return undone.and_then([&] { return amended.make(move); }).map([&] {
            if (amended.state_ == before) {
                amended.history_.pop_back();
                --amended.played_;
            }
            *this = std::move(amended);
        });
    }

    Result<void> undo() {
        if (!can_undo()) {
            return fail(why_no_undo());
        }
        rewind(played_ - 1);
        return {};
    }

    Result<void> redo() {
        if (!can_redo()) {
            return fail(G::can_undo ? Message("session.nothing_to_redo")
                                    : Message("session.no_undo"));
        }
        return play(puzzle_, state_, history_[played_]).map([this] { ++played_; });
    }

    /// Back to the start; the moves can be redone. After the end it opens a second try instead.
    Result<void> restart() {
        if (is_over()) {
            history_.clear();
            elapsed_ms_ = 0;
            help_.second_try = true;
        } else if constexpr (!G::can_undo) {
            return make(G::restart_move);
        }
        rewind(0);
        return {};
    }

    /// Remembers this position, until it is undone.
    Result<void> set_bookmark() {
        if (!G::can_undo || is_over()) {
            return fail(why_no_undo());
        }
        bookmark_ = played_;
        return {};
    }

    /// Undoes every move made since the bookmark.
    Result<void> back_to_bookmark() {
        if (!G::can_undo || is_over()) {
            return fail(why_no_undo());
        }
        if (!bookmark_) {
            return fail(Message("session.no_bookmark"));
        }
        rewind(*bookmark_);
        return {};
    }

    /// A hint, which counts as help.
    Result<typename G::Hint> ask_hint(const Progress& progress = {}) {
        if (is_over()) {
            return fail(Message("session.over"));
        }
        Result<typename G::Hint> given = hint(puzzle_, state_, progress);
        if (given && help_.hints < limits::moves) {
            ++help_.hints;
        }
        return given;
    }

    /// An aid counts as help once it has been on in an unfinished game.
    void set_aids(Aids aids) {
        aids_ = std::move(aids);
        if (!is_over()) {
            help_.aids.insert(aids_.begin(), aids_.end());
        }
    }

    void toggle_aid(Aid aid) {
        Aids aids = aids_;
        if (aids.erase(aid) == 0) {
            aids.insert(aid);
        }
        set_aids(std::move(aids));
    }

    /// For a front end that knows the player to have seen this puzzle's answer before.
    void count_as_second_try() {
        if (!is_over()) {
            help_.second_try = true;
        }
    }

    /// The front end keeps the clock. The time of a finished game no longer changes.
    void set_elapsed_ms(std::int64_t elapsed) {
        if (!is_over()) {
            elapsed_ms_ = std::clamp<std::int64_t>(elapsed, 0, limits::elapsed_ms);
        }
    }

private:
    static constexpr int milestone_moves = 256;

    Session(Puzzle puzzle, State first)
        : puzzle_(std::move(puzzle)), milestones_{first}, state_(std::move(first)) {}

    Message why_no_undo() const {
        if (!G::can_undo) {
            return Message("session.no_undo");
        }
        return is_over() ? Message("session.over") : Message("session.nothing_to_undo");
    }

    Result<void> replay(std::string_view words) {
        for (words = trim(words); !words.empty(); words = trim(words)) {
            const std::string_view word = words.substr(0, words.find(' '));
            words.remove_prefix(word.size());
            const Result<std::vector<Move>> moves = parse_moves(G{}, word);
            Result<void> made = fail(moves ? Error{} : moves.error());
            if (moves && moves->size() == 1) {
                made = make(moves->front());
            }
            if (!made) {
                return fail(Message("save.move")
                                .with("number", played_ + 1)
                                .with("text", excerpt(word))
                                .with("cause", made.error().message));
            }
        }
        return {};
    }

    /// Replays from the last milestone, so that the history needs no copy of each state.
    void rewind(int count) {
        if (count == played_) {
            return;
        }
        state_ = milestones_.at(static_cast<std::size_t>(count / milestone_moves));
        for (played_ = count - count % milestone_moves; played_ < count; ++played_) {
            const Result<void> replayed = play(puzzle_, state_, history_[played_]);
            assert(replayed);
        }
        if (bookmark_ > played_) {
            bookmark_.reset();
        }
    }

    Puzzle puzzle_;
    /// The first state and, where moves can be undone, the one after each `milestone_moves`.
    std::vector<State> milestones_;
    State state_;
    std::vector<Move> history_;
    int played_ = 0;
    std::optional<int> bookmark_;
    std::int64_t elapsed_ms_ = 0;
    Help help_;
    Aids aids_;
};

}  // namespace marelle
