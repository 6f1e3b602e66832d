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
    const Board& board = sitting.session.state().board;
    const Position cell = sitting.cursor;
    const auto next = static_cast<Digit>((static_cast<int>(board[cell]) + 1) % 3);
    const bool was_cycled =
        is_among(sitting.previous_action, "binero.keys.cycle binero.keys.click");
    const Digit before = sitting.turn.before.board[cell];
    if (!was_cycled || before == board[cell]) {
        put(sitting, next);
        return;
    }
    sitting.turn = amend_last(sitting.session, to_text(Move{cell, next}));
    sitting.turn.before.board[cell] = before;
}

/// Shows where an undo or a redo took effect.
void follow_change(Sitting<Game>& sitting) {
    const Board& board = sitting.session.state().board;
    for (const Position cell : board.positions()) {
        if (board[cell] != sitting.turn.before.board[cell]) {
            sitting.cursor = cell;
            return;
        }
    }
}

void follow_check(Sitting<Game>& sitting) {
    const std::vector<Violation> violations =
        find_violations(sitting.session.state().board, sitting.session.puzzle().allow_duplicates);
    if (!violations.empty()) {
        sitting.cursor = violations.front().cells.front();
    }
}

}  // namespace

screen::Bindings keys_of(const Session<Game>& session) {
    if (session.is_over()) {
        return {};
    }
    // On a French keyboard, the keys of 0 and 1 give à and & without Shift.
    return {{"binero.keys.move", "left up down right h j k l home end", 4},
            {"binero.keys.write", "0 1 à &", 2},
            {"binero.keys.cycle", "space enter"},
            {"binero.keys.clear", "delete backspace x"},
            {"binero.keys.click", "click", 0},
            {"binero.keys.check", "v"},
            {"binero.keys.errors", "e", 0}};
}

void obey_key(Sitting<Game>& sitting, const screen::Action& action, screen::Stage& /*stage*/) {
    const bool clicks_cursor = action.key.name == "click" && action.key.cell == sitting.cursor;
    if (action.name == "binero.keys.cycle" || clicks_cursor) {
        cycle(sitting);
    } else if (is_among(action.name, "binero.keys.move binero.keys.click")) {
        sitting.cursor =
            cursor_after(action.key, sitting.cursor, size_of(sitting.session.puzzle()));
        // The next cycle is a move of its own, even in the same cell.
        sitting.turn.before = sitting.session.state();
    } else if (action.name == "binero.keys.write") {
        put(sitting, is_among(action.key.name, "1 &") ? Digit::one : Digit::zero);
    } else if (action.name == "binero.keys.clear") {
        put(sitting, Digit::empty);
    } else if (action.name == "binero.keys.check") {
        sitting.play("check");
        follow_check(sitting);
    } else if (action.name == "binero.keys.errors") {
        sitting.play("errors");
    } else if (sitting.turn.hint) {
        sitting.cursor = sitting.turn.hint->cell;
    } else {
        follow_change(sitting);
    }
}

}  // namespace marelle::binero
