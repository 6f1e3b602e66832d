#pragma once

#include <random>

#include "terminal/sitting.hpp"

/// Playing on the whole screen.
namespace marelle {

/// The game that follows `session`: the next of the library, or a new one like it.
template <Front G>
Result<Session<G>> next_session(const Session<G>& session, const Progress& progress) {
    const Size size = size_of(session.puzzle());
    const Label& label = session.puzzle().label;
    const Level level = label.level.value_or(Level::easy);
    Arguments arguments;
    arguments.spare_seed = std::random_device()();
    arguments.set("rows", std::to_string(size.rows));
    arguments.set("columns", std::to_string(size.columns));
    arguments.set("level", name_of(level));
    if (const auto variant_of = hooks_of(G{}).variant_of) {
        arguments.set_defaults(variant_of(session.puzzle()));
    }
    const std::vector<Shelf>& shelves = shelves_of(G{}, wanted_of(G{}, arguments).shelves);
    if (label.number != 0 && library_code(shelves, size, level, label.number + 1LL)) {
        arguments.set("number", std::to_string(label.number + 1));
    }
    return make_to_play(G{}, arguments, progress).and_then(Session<G>::begin).map([&](auto next) {
        next.set_aids(session.aids());
        return next;
    });
}

/// Asks where to save, under the page that `draw` gives, and says what came of it.
void ask_and_save(const Save& save, Keeper& keeper, const screen::Draw& draw, Terminal& terminal);

void show_code(const std::string& code, Terminal& terminal);

/// The keys of every game. One of them sets `next`, the game to play after this one.
template <Playable G>
screen::Bindings shared_keys(Sitting<G>& sitting, const screen::Draw& draw,
                             std::optional<Session<G>>& next) {
    using screen::Key;
    const Session<G>& session = sitting.session;
    Terminal& terminal = sitting.terminal;
    const auto hint = [&](const Key&) {
        if (sitting.turn.hint) {
            sitting.hint_explained = true;
            sitting.follow_turn();
        } else {
            sitting.play("hint");
        }
    };
    const auto go_on = [&](const Key&) {
        if (Result<Session<G>> made = next_session(session, terminal.progress())) {
            next = std::move(*made);
        } else {
            terminal.announce({made.error().message, Ink::bad});
        }
    };
    const auto save = [&](const Key&) {
        ask_and_save(session.save(), sitting.keeper, draw, terminal);
    };
    const auto code = [&](const Key&) { show_code(session.save().code, terminal); };

    const std::optional<Level> level = session.puzzle().label.level;
    const bool undoes = G::can_undo && !session.is_over();
    screen::Bindings keys;
    if (!session.is_over()) {
        keys = {{"keys.hint", "i", hint}};
    } else if (level && check_params(typename G::Params{size_of(session.puzzle()), *level})) {
        keys = {{"keys.next", "n", go_on}};
    }
    if (undoes) {
        keys = keys + screen::Bindings{{"keys.undo", "u backspace", sitting.playing("undo")},
                                       {"keys.redo", "r", sitting.playing("redo")},
                                       {"keys.mark", "m", sitting.playing("mark"), 0},
                                       {"keys.back", "b", sitting.playing("back"), 0}};
    }
    return keys +
           screen::Bindings{{"keys.restart", "R", sitting.playing("restart"), undoes ? 0U : 1U},
                            {"keys.save", "S", save},
                            {"keys.code", "C", code}};
}

/// Plays until the player leaves, or asks for another game, which it then gives.
template <Playable G>
std::optional<Session<G>> play_keys(Sitting<G>& sitting) {
    Session<G>& session = sitting.session;
    std::optional<Session<G>> next;
    const screen::Draw draw = [&](const screen::Look& look) {
        sitting.keeper.tick(session);
        screen::Scene scene = whole_scene(sitting, look);
        if (scene.notes.empty()) {
            scene.notes.push_back(
                {aim_of(session.puzzle()), session.played() == 0 ? Ink::plain : Ink::faint});
        }
        if (const std::optional<Message>& trouble = sitting.keeper.trouble()) {
            scene.notes.insert(scene.notes.begin(), {*trouble, Ink::bad});
        }
        if (session.bookmark() && !session.is_over()) {
            scene.counters.push_back(
                Message("screen.bookmark").with("count", session.played() - *session.bookmark()));
        }
        return screen::Page{title_of(session),
                            std::move(scene),
                            keys_of(sitting) + shared_keys(sitting, draw, next),
                            {},
                            clock_text(session.elapsed_ms())};
    };
    for (auto event = screen::Event::key; event != screen::Event::leave && !next;) {
        const screen::Milliseconds second(1000 - session.elapsed_ms() % 1000);
        event = run_page(draw, sitting.terminal,
                         session.is_over() ? std::nullopt : std::optional(second));
        sitting.keeper.tick(session);
        if (const std::optional<Error> error = std::exchange(sitting.turn.error, {})) {
            sitting.terminal.announce({error->message, Ink::bad});
        }
    }
    return next;
}

}  // namespace marelle
