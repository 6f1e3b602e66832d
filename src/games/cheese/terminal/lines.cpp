#include "games/cheese/hints/review.hpp"
#include "games/cheese/rules/rules.hpp"
#include "games/cheese/terminal/board.hpp"
#include "games/cheese/terminal/plug.hpp"
#include "screen/layout.hpp"

namespace marelle::cheese {

Message aim_of(const Puzzle& puzzle) {
    if (puzzle.rules.minimise) {
        return Message("play.cheese.aim_least");
    }
    return Message(is_weighted(puzzle) ? "play.cheese.aim_weights" : "play.cheese.aim");
}

void show_game(const Session<Game>& session, const Turn<Game>& /*turn*/, Terminal& terminal) {
    const View seen = view(session.puzzle(), session.state());
    const Message counters = Message("play.cheese.counters")
                                 .with("position", cell_text(seen.path.back()))
                                 .with("score", seen.score);
    if (!seen.finished) {
        terminal.write(cheese_board(session.puzzle(), seen.path, true, terminal));
        show_counters(counters, session.elapsed_ms(), terminal);
        return;
    }
    const Review result = review(session.puzzle(), session.state());
    const auto titled = [&](std::string_view key, Score score, const std::vector<Position>& path) {
        return "   " +
               terminal.paint(terminal.text(Message(key).with("score", score)), Ink::strong) +
               "\n" + cheese_board(session.puzzle(), path, false, terminal);
    };
    terminal.write(side_by_side(titled("play.cheese.your_path", seen.score, seen.path),
                                titled("play.cheese.best_path", result.best, result.best_path)));
    show_counters(counters, session.elapsed_ms(), terminal);
    for (const Message& sentence : result.text) {
        terminal.say(sentence);
    }
    for (const Mistake& mistake : result.mistakes) {
        terminal.say(mistake.text);
    }
    if (!result.perfect) {
        terminal.say(Message("play.cheese.lesson").with("code", to_code(session.puzzle())),
                     Ink::faint);
    }
}

}  // namespace marelle::cheese
