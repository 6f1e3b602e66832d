#include "games/binero/terminal/board.hpp"
#include "games/binero/terminal/plug.hpp"

namespace marelle::binero {

Message aim_of(const Puzzle& puzzle) {
    return Message(puzzle.allow_duplicates ? "play.binero.aim_duplicates" : "play.binero.aim");
}

void show_game(const Session<Game>& session, const Turn<Game>& turn, Terminal& terminal) {
    const View seen = view(session.puzzle(), session.state());
    std::vector<Violation> violations;
    if (turn.checked || session.aids().contains(Aid::error_marks)) {
        violations = find_violations(seen.board, seen.allow_duplicates);
    }
    Highlight highlight{.ink = Ink::bad};
    for (const Violation& violation : violations) {
        highlight.cells.insert(highlight.cells.end(), violation.cells.begin(),
                               violation.cells.end());
    }
    terminal.write(binero_board(
        seen, turn.hint ? Highlight{turn.hint->cell, turn.hint->reasons} : highlight, terminal));
    const auto empty =
        std::count(seen.board.cells().begin(), seen.board.cells().end(), Digit::empty);
    show_counters(Message("play.binero.counters").with("empty", empty), session.elapsed_ms(),
                  terminal);

    if (turn.checked) {
        terminal.say(check(turn.checked->board, seen.allow_duplicates).text);
    } else if (seen.finished) {
        terminal.say(Message("play.binero.won"), Ink::good);
    } else if (empty == 0 && violations.empty()) {
        terminal.say(Message("play.binero.full"));
    }
    for (const Violation& violation : violations) {
        terminal.say(violation.text);
    }
}

}  // namespace marelle::binero
