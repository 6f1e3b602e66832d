#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "front/hooks.hpp"
#include "terminal/terminal.hpp"

/// The unfinished games that were played at a terminal, which the menu offers to resume. They are
/// saves in `$XDG_STATE_HOME/marelle`.
namespace marelle {

/// Keeps the clock of a game and, if a person is playing, keeps the game for the menu. It only
/// replaces a file that holds this game as it last saw it, so that another try at the same puzzle,
/// or the same game in another terminal, is never lost.
class Keeper {
public:
    /// `terminal` must outlive it.
    Keeper(Save first, Terminal& terminal);

    /// Brings the game's time up to now. Call it before each turn.
    template <Game G>
    void tick(Session<G>& session) {
        session.set_elapsed_ms(session.elapsed_ms() + lap_ms());
    }

    /// The same for a screen that is drawn every second. A long gap is not counted: the game was
    /// suspended, or hidden.
    template <Game G>
    void tick_on_screen(Session<G>& session) {
        constexpr std::int64_t longest_gap_ms = 2000;
        const std::int64_t lap = lap_ms();
        session.set_elapsed_ms(session.elapsed_ms() + (lap > longest_gap_ms ? 0 : lap));
    }

    /// Call it after each turn, and on leaving. True if the menu will offer the game.
    template <Game G>
    bool keep(const Session<G>& session) {
        const bool is_over = session.is_over();
        const auto is_win = hooks_of(G{}).is_win;
        return keeping_ &&
               keep(session.save(), is_over,
                    is_over && session.puzzle().label.number != 0 && (!is_win || is_win(session)));
    }

    /// Keeps the game if more than its time has changed.
    template <Game G>
    void keep_if_played(const Session<G>& session) {
        if (was_played(session.save())) {
            keep(session);
        }
    }

private:
    std::int64_t lap_ms();
    bool was_played(const Save& save) const;
    bool keep(Save save, bool is_over, bool is_library_win);

    Save last_;
    Terminal& terminal_;
    std::chrono::steady_clock::time_point origin_ = std::chrono::steady_clock::now();
    bool keeping_;
};

/// The paths of the kept games, newest first.
std::vector<std::string> kept_files();

}  // namespace marelle
