#pragma once

#include "front/front.hpp"
#include "screen/stage.hpp"
#include "terminal/captions.hpp"
#include "terminal/kept_games.hpp"
#include "terminal/solved.hpp"

/// Playing on the whole screen.
namespace marelle {

/// A game on the screen.
template <Game G>
struct Sitting {
    Session<G> session;
    /// What came of the last thing played.
    Turn<G> turn{session.state()};
    /// For a game that has one.
    Position cursor;
    /// A hint with a `nudge` shows only that, until it is asked for again.
    bool hint_explained = false;
    /// The action before the one in hand.
    std::string_view previous_action;

    /// Plays moves and words, as if they were typed.
    void play(std::string_view line, const Progress& progress = {}) {
        turn = play_line(session, line, progress);
        hint_explained = false;
    }
};

/// What a game gives the full screen.
template <class G>
concept OnScreen = Front<G> && requires(Sitting<G>& sitting, const screen::Look& look,
                                        const screen::Action& action, screen::Stage& stage) {
    // What the player must do.
    { aim_of(sitting.session.puzzle()) } -> std::same_as<Message>;
    // Its own keys. They come before those of all games: i u r m b n R S C L ? q.
    { keys_of(sitting.session) } -> std::same_as<screen::Bindings>;
    // The board, its counters, and what it has to say but for refusals and hints.
    { scene_of(sitting, look) } -> std::same_as<screen::Scene>;
    // Does one of its own actions. It sees the shared ones too, once they are done.
    obey_key(sitting, action, stage);
};

/// The keys of every game. `has_next` is true if another puzzle like this one can be made.
screen::Bindings shared_keys(bool is_over, bool can_undo, bool has_next);

/// The word to play for one of `shared_keys`; empty if it is not played.
std::string_view word_of_action(std::string_view action);

/// Asks where to save, and gives what came of it.
std::vector<screen::Note> ask_and_save(const Save& save, const screen::Draw& draw,
                                       screen::Stage& stage);

void show_code(const std::string& code, screen::Stage& stage);

/// The options for the puzzle that follows one of that size and label.
Arguments next_arguments(Size size, const Label& label, const std::vector<Shelf>& shelves);

/// The whole screen of a game, with `news` that are not the game's own.
template <OnScreen G>
screen::Page page_of(const Sitting<G>& sitting, std::vector<screen::Note> news,
                     const screen::Look& look) {
    const Session<G>& session = sitting.session;
    const auto& puzzle = session.puzzle();
    if (sitting.turn.error) {
        news.push_back({sitting.turn.error->message, Ink::bad});
    }
    if (const auto& hint = sitting.turn.hint) {
        news.push_back({hint->text, Ink::accent});
        if constexpr (requires { hint->nudge; }) {
            if (!sitting.hint_explained) {
                news.back().text = Message("screen.nudge").with("text", hint->nudge);
            }
        }
    }
    screen::Scene scene = scene_of(sitting, look);
    scene.notes.insert(scene.notes.begin(), news.begin(), news.end());
    if (scene.notes.empty()) {
        scene.notes.push_back({aim_of(puzzle), session.played() == 0 ? Ink::plain : Ink::faint});
    }
    if (const auto used = session.is_over() ? help_used(session.help()) : std::nullopt) {
        scene.notes.push_back({*used});
    }
    if (session.bookmark() && !session.is_over()) {
        scene.counters.push_back(
            Message("screen.bookmark").with("count", session.played() - *session.bookmark()));
    }
    const bool has_next = puzzle.label.level &&
                          check_params(typename G::Params{size_of(puzzle), *puzzle.label.level});
    return {title_of_game(Message(G::title), size_of(puzzle), puzzle.label), std::move(scene),
            keys_of(session) + shared_keys(session.is_over(), G::can_undo, has_next),
            clock_text(session.elapsed_ms())};
}

/// Does an action that is played: one of the game's, or a word such as `undo`.
template <OnScreen G>
void obey_action(Sitting<G>& sitting, const screen::Action& action, screen::Stage& stage,
                 const Progress& progress = {}) {
    const std::string_view word = word_of_action(action.name);
    sitting.turn.error.reset();
    if (word == "hint" && sitting.turn.hint) {
        sitting.hint_explained = true;
    } else if (!word.empty()) {
        sitting.play(word, progress);
    }
    obey_key(sitting, action, stage);
    sitting.previous_action = action.name;
}

/// The game that follows `session`: the next of the library, or a new one like it.
template <OnScreen G>
Result<Session<G>> next_session(const Session<G>& session, const Progress& progress) {
    const auto& puzzle = session.puzzle();
    Arguments arguments = next_arguments(size_of(puzzle), puzzle.label, shelves_of(G{}));
    if (const auto variant_of = hooks_of(G{}).variant_of) {
        arguments.set_defaults(variant_of(puzzle));
    }
    return make_to_play(G{}, arguments, progress).and_then(Session<G>::begin).map([&](auto next) {
        next.set_aids(session.aids());
        return next;
    });
}

/// Plays until the player leaves, or asks for another game, which it then gives.
template <OnScreen G>
std::optional<Session<G>> play_one(Session<G> first, screen::Stage& stage, Terminal& terminal) {
    Sitting<G> sitting{std::move(first)};
    Session<G>& session = sitting.session;
    Keeper keeper(session.save(), terminal);
    if (read_wins().value_or(Wins()).contains(session.save().code)) {
        session.count_as_second_try();
    }
    std::vector<screen::Note> news = terminal.take_warnings();
    const screen::Draw draw = [&](const screen::Look& look) {
        keeper.tick_on_screen(session);
        return page_of(sitting, news, look);
    };
    std::optional<Session<G>> next;
    while (!next) {
        keeper.tick_on_screen(session);
        const screen::Milliseconds second(1000 - session.elapsed_ms() % 1000);
        const screen::Action action =
            stage.next(draw, session.is_over() ? std::nullopt : std::optional(second));
        keeper.tick_on_screen(session);
        if (action.name == screen::leave) {
            break;
        }
        if (action.name == screen::tick) {
            continue;
        }
        news.clear();
        if (action.name == "keys.save") {
            news = ask_and_save(session.save(), draw, stage);
        } else if (action.name == "keys.code") {
            show_code(session.save().code, stage);
        } else if (action.name == "keys.next") {
            if (Result<Session<G>> made = next_session(session, terminal.progress())) {
                next = std::move(*made);
            } else {
                news = {{made.error().message, Ink::bad}};
            }
        } else {
            obey_action(sitting, action, stage, terminal.progress());
            keeper.keep_if_played(session);
            news = terminal.take_warnings();
        }
    }
    terminal.say_on_leaving(keeper.keep(session) ? std::optional(Message("play.kept"))
                                                 : std::nullopt);
    return next;
}

}  // namespace marelle
