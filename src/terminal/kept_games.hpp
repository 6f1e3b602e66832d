#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "play/session.hpp"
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

    /// Call it after each turn, and on leaving. True if the menu will offer the game.
    template <Game G>
    bool keep(const Session<G>& session) {
        return keeping_ && keep(session.save(), session.is_over());
    }

private:
    std::int64_t lap_ms();
    bool keep(Save save, bool is_over);

    Save last_;
    Terminal& terminal_;
    std::chrono::steady_clock::time_point origin_ = std::chrono::steady_clock::now();
    bool keeping_;
};

/// The paths of the kept games, newest first.
std::vector<std::string> kept_files();

}  // namespace marelle
