#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "front/hooks.hpp"
#include "terminal/command.hpp"

/// The unfinished games that were played at a terminal, which the menu offers to resume. They are
/// saves in `$XDG_STATE_HOME/marelle`.
namespace marelle {

/// Keeps the clock of a game and, if a person is playing, keeps the game for the menu. It only
/// replaces a file that holds this game as it last saw it, so that another try at the same puzzle,
/// or the same game in another terminal, is never lost.
class Keeper {
public:
    /// `terminal` must outlive it.
    Keeper(const Save& first, Terminal& terminal);

    /// Brings the game's time up to now. Call it before each turn.
    template <Game G>
    void tick(Session<G>& session) {
        session.set_elapsed_ms(session.elapsed_ms() + lap_ms());
    }

    /// Call it after each turn, with the game that the turn gave up, if it did: both are kept.
    template <Game G>
    void keep(const Session<G>& session, const std::optional<Save>& given_up = {}) {
        if (!terminal_.interactive()) {
            return;
        }
        if (given_up) {
            set_aside(*given_up);
        }
        const bool is_over = session.is_over();
        const auto is_win = hooks_of(G{}).is_win;
        store(session.save(), is_over,
              is_over && session.puzzle().label.number != 0 && (!is_win || is_win(session)));
    }

    /// Keeps the game a last time. If moves would be lost, it gives the command that brings them
    /// back, and the status is `bad_input`.
    template <Game G>
    Exit leave(const Session<G>& session) {
        keep(session);
        return rescue();
    }

    /// Writes a save to a path as it was typed, and says so. It replaces no other kind of file.
    Result<Message> save_to(const Save& save, std::string_view typed);

    /// Why the game is not kept, for as long as it is not.
    const std::optional<Message>& trouble() const { return trouble_; }

    /// True if the menu will offer the game.
    bool is_kept() const { return terminal_.interactive() && !trouble_ && !tries_.back().is_over; }

private:
    struct Try {
        /// As its file has it, and as it is.
        Save stored;
        Save latest;
        bool is_over = false;
        /// As the player last saved it.
        Save saved;
    };

    std::int64_t lap_ms();
    void set_aside(const Save& given_up);
    void store(Save save, bool is_over, bool is_library_win);
    Exit rescue();

    /// The game in hand, after those that were given up and are not stored yet.
    std::vector<Try> tries_;
    std::optional<Message> trouble_;
    Terminal& terminal_;
    std::chrono::steady_clock::time_point origin_ = std::chrono::steady_clock::now();
};

/// The paths of the kept games, newest first.
std::vector<std::string> kept_files();

}  // namespace marelle
