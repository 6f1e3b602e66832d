#include "games/binero/terminal/plug.hpp"

namespace marelle::binero {
namespace {

void put(Sitting<Game>& sitting, Digit digit) {
    const bool is_clue = sitting.session.puzzle().clues[sitting.cursor] != Digit::empty;
    if (is_clue || sitting.session.state().board[sitting.cursor] != digit) {
        sitting.play(to_text(Move{sitting.cursor, digit}));
    }
}

/// Empty, 0, 1, and round again. Going round in one cell is one move to undo.
void cycle(Sitting<Game>& sitting) {
    Session<Game>& session = sitting.session;
    const int played = session.played();
    const auto next =
        static_cast<Digit>((static_cast<int>(session.state().board[sitting.cursor]) + 1) % 3);
    if (sitting.amends) {
        sitting.take(amend_last(session, to_text(Move{sitting.cursor, next})));
    } else {
        put(sitting, next);
    }
    sitting.amends = !sitting.turn.error && session.played() >= played;
}

}  // namespace

screen::Bindings keys_of(Sitting<Game>& sitting) {
    using screen::Key;
    if (sitting.session.is_over()) {
        return {};
    }
    const auto move = [&](const Key& key) {
        sitting.cursor = cursor_after(key, sitting.cursor, size_of(sitting.session.puzzle()));
        sitting.amends = false;
    };
    const auto click = [&, move](const Key& key) {
        key.cell == sitting.cursor ? cycle(sitting) : move(key);
    };
    // On a French keyboard, the keys of 0 and 1 give à and & without Shift.
    const auto write = [&](const Key& key) {
        put(sitting, key.name == "1" || key.name == "&" ? Digit::one : Digit::zero);
    };
    const auto clear = [&](const Key&) { put(sitting, Digit::empty); };
    return {{"binero.keys.move", "left up down right h j k l home end", move, 4},
            {"binero.keys.write", "0 1 à &", write, 2},
            {"binero.keys.cycle", "space enter", [&](const Key&) { cycle(sitting); }},
            {"binero.keys.clear", "delete backspace x", clear},
            {"binero.keys.click", "click", click, 0},
            {"binero.keys.check", "v", sitting.playing("check")},
            {"binero.keys.errors", "e", sitting.playing("errors"), 0}};
}

}  // namespace marelle::binero
