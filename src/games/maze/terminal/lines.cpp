#include "games/maze/terminal/board.hpp"
#include "games/maze/terminal/plug.hpp"

namespace marelle::maze {

Message aim_of(const Puzzle& puzzle) {
    return Message(puzzle.mode == Mode::stars ? "play.maze.aim_stars" : "play.maze.aim_exit");
}

void show_game(const Session<Game>& session, const Turn<Game>& turn, Terminal& terminal) {
    const View seen = view(session.puzzle(), session.state());
    const bool stars = seen.mode == Mode::stars;
    const Message counters = Message(stars ? "play.maze.counters_stars" : "play.maze.counters_exit")
                                 .with("position", position_text(seen.position))
                                 .with("stars", seen.stars)
                                 .with("total", seen.stars + seen.stars_left)
                                 .with("hits", seen.hits);
    if (seen.finished) {
        const Review result = review(session.puzzle(), session.state());
        terminal.write(revealed_maze(session.puzzle(), seen.steps, result.shortest, terminal));
        terminal.say(Message(stars ? "play.maze.legend_stars" : "play.maze.legend_exit"),
                     Ink::faint);
        show_counters(counters, session.elapsed_ms(), terminal);
        for (const Message& sentence : result.text) {
            terminal.say(sentence);
        }
        return;
    }
    terminal.write(maze_board(seen, session.aids().contains(Aid::chalk), terminal));
    show_counters(counters, session.elapsed_ms(), terminal);
    const std::span<const Step> steps = steps_of(session, turn);
    for (const Step& step : steps) {
        if (step.hit) {
            terminal.say(
                Message(stars ? "play.maze.hit" : "play.maze.sent_back")
                    .with("side", Message("play.maze.side." + std::string(name_of(step.direction))))
                    .with("position", position_text(step.from)),
                Ink::bad);
        }
    }
    if (!stars && !steps.empty() && steps.back().hit && !way_back(seen).empty()) {
        terminal.say(Message("play.maze.again"), Ink::faint);
    }
}

}  // namespace marelle::maze
