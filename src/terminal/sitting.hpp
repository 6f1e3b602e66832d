#pragma once

#include "front/front.hpp"
#include "marking/services.hpp"
#include "terminal/captions.hpp"
#include "terminal/daily_play.hpp"
#include "terminal/kept_games.hpp"
#include "terminal/pages.hpp"

namespace marelle {

/// A game at the terminal, which is kept as it is played.
template <Game G>
struct Sitting {
    Session<G> session;
    Terminal& terminal;
    Keeper keeper{session.save(), terminal};
    /// What came of the last thing played.
    Turn<G> turn{session.state()};
    /// For a game that has one.
    Position cursor;
    /// On the whole screen, a hint with a `nudge` shows only that, until it is asked for again.
    bool hint_explained = false;
    /// For a game whose key goes round several moves: the next takes the place of the last.
    bool amends = false;
    /// The result to copy, once a puzzle of the day has ended.
    std::optional<Message> daily_result;

    /// Plays moves and words, as if they were typed.
    void play(std::string_view line) {
        keeper.tick(session);
        take(play_line(session, line, terminal.progress()));
    }

    /// Keeps the game after `played`, and moves the cursor to it.
    void take(Turn<G> played) {
        turn = std::move(played);
        hint_explained = !terminal.has_full_screen();
        amends = false;
        if (!session.is_over()) {
            daily_result.reset();
        } else if (terminal.interactive() && !finished(session.puzzle(), turn.before)) {
            daily_result = finish_daily(session, terminal);
        }
        keeper.keep(session, turn.given_up);
        if (turn.given_up && keeper.is_kept()) {
            terminal.announce({Message("play.given_up"), Ink::accent});
        }
        follow_turn();
    }

    void follow_turn() {
        if (const auto cell_of_turn = hooks_of(G{}).cell_of_turn) {
            cursor = cell_of_turn(session, turn).value_or(cursor);
        }
    }

    /// What a key does that stands for a typed word.
    auto playing(std::string_view word) {
        return [this, word](const screen::Key&) { play(word); };
    }
};

/// What a game gives the program, beside its `Front`.
template <class G>
concept Playable = Front<G> && requires(Sitting<G>& sitting, const screen::Look& look,
                                        const marking::Case& call, const marking::Fault& fault) {
    { commands_of(G{}) } -> std::same_as<std::vector<Command>>;
    { menu_of(G{}) } -> std::same_as<std::vector<MenuEntry>>;
    // What the player must do.
    { aim_of(sitting.session.puzzle()) } -> std::same_as<Message>;
    // Its own keys. They come before those of all games: i u r m b n R S C L ? q.
    { keys_of(sitting) } -> std::same_as<screen::Bindings>;
    // The board, its counters, and what it has to say but for refusals and hints.
    { scene_of(sitting, look) } -> std::same_as<screen::Scene>;
    // The grid of a call that an exercise made, with what shows its fault.
    { drawn_call(G{}, call, fault, sitting.terminal) } -> std::same_as<std::string>;
};

/// The game's scene, with the hint and the help used.
template <Playable G>
screen::Scene whole_scene(const Sitting<G>& sitting, const screen::Look& look) {
    const Session<G>& session = sitting.session;
    screen::Scene scene = scene_of(sitting, look);
    if (const auto& hint = sitting.turn.hint) {
        Message text = hint->text;
        if constexpr (requires { hint->nudge; }) {
            text =
                sitting.hint_explained ? text : Message("screen.nudge").with("text", hint->nudge);
        }
        scene.notes.insert(scene.notes.begin(), {text, Ink::accent});
    }
    if (const auto used = session.is_over() ? help_used(session.help()) : std::nullopt) {
        scene.notes.push_back({*used});
    }
    if (sitting.daily_result) {
        scene.notes.push_back({*sitting.daily_result, Ink::accent});
    }
    return scene;
}

template <Game G>
Message title_of(const Session<G>& session) {
    return Message("play.title")
        .with("game", game_title(G{}, session.puzzle()))
        .with("puzzle", description_of(size_of(session.puzzle()), session.puzzle().label));
}

}  // namespace marelle
