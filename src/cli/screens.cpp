#include "cli/screens.hpp"

#include <fmt/core.h>

#include "cli/boards.hpp"
#include "cli/captions.hpp"
#include "cli/layout.hpp"
#include "games/cheese/hints/review.hpp"
#include "games/maze/hints/explore.hpp"

namespace marelle::cli {
namespace {

using BineroSession = Session<binero::Game>;
using MazeSession = Session<maze::Game>;
using CheeseSession = Session<cheese::Game>;

Message aim_of(const BineroSession& session) {
    return Message(session.puzzle().allow_duplicates ? "play.binero.aim_duplicates"
                                                     : "play.binero.aim");
}

Message aim_of(const MazeSession& session) {
    return Message(session.puzzle().mode == maze::Mode::stars ? "play.maze.aim_stars"
                                                              : "play.maze.aim_exit");
}

Message aim_of(const CheeseSession& session) {
    if (session.puzzle().rules.minimise) {
        return Message("play.cheese.aim_least");
    }
    return Message(view(session.puzzle(), session.state()).weighted ? "play.cheese.aim_weights"
                                                                    : "play.cheese.aim");
}

void say_all(const std::vector<Message>& sentences, Terminal& terminal) {
    for (const Message& sentence : sentences) {
        terminal.say(sentence);
    }
}

template <Game G>
void show_counters(const Session<G>& session, Message counters, Terminal& terminal) {
    terminal.say(Message("play.counters")
                     .with("counters", std::move(counters))
                     .with("time", clock_text(session.elapsed_ms())));
}

void show_game(const BineroSession& session, const protocol::Turn& turn, Terminal& terminal) {
    const binero::View seen = view(session.puzzle(), session.state());
    const auto* given = std::get_if<binero::Hint>(&turn.hint);
    std::vector<binero::Violation> violations;
    if (turn.verdict || session.options().error_marks) {
        violations = find_violations(seen.board, seen.allow_duplicates);
    }
    Highlight highlight{.ink = Ink::bad};
    for (const binero::Violation& violation : violations) {
        highlight.cells.insert(highlight.cells.end(), violation.cells.begin(),
                               violation.cells.end());
    }
    terminal.write(binero_board(
        seen, given != nullptr ? Highlight{given->cell, given->reasons} : highlight, terminal));
    const auto empty =
        std::count(seen.board.cells().begin(), seen.board.cells().end(), binero::Digit::empty);
    show_counters(session, Message("play.binero.counters").with("empty", empty), terminal);

    if (turn.verdict) {
        terminal.say(turn.verdict->text);
    } else if (seen.finished) {
        terminal.say(Message("play.binero.won"), Ink::good);
    } else if (empty == 0 && violations.empty()) {
        terminal.say(Message("play.binero.full"));
    }
    for (const binero::Violation& violation : violations) {
        terminal.say(violation.text);
    }
}

void show_game(const MazeSession& session, const protocol::Turn& turn, Terminal& terminal) {
    const maze::View seen = view(session.puzzle(), session.state());
    const bool stars = seen.mode == maze::Mode::stars;
    const Message counters = Message(stars ? "play.maze.counters_stars" : "play.maze.counters_exit")
                                 .with("position", maze::position_text(seen.position))
                                 .with("stars", seen.stars)
                                 .with("total", seen.stars + seen.stars_left)
                                 .with("hits", seen.hits);
    if (seen.finished) {
        const maze::Review result = review(session.puzzle(), session.state());
        terminal.write(revealed_maze(session.puzzle(), seen.steps, result.shortest, terminal));
        terminal.say(Message(stars ? "play.maze.legend_stars" : "play.maze.legend_exit"),
                     Ink::faint);
        show_counters(session, counters, terminal);
        say_all(result.text, terminal);
        return;
    }
    terminal.write(maze_board(seen, session.options().chalk, terminal));
    show_counters(session, counters, terminal);
    for (const maze::Step& step : turn.steps) {
        if (step.hit) {
            terminal.say(
                Message(stars ? "play.maze.hit" : "play.maze.sent_back")
                    .with("side", Message("play.maze.side." + std::string(name_of(step.direction))))
                    .with("position", maze::position_text(step.from)),
                Ink::bad);
        }
    }
    if (!stars && !turn.steps.empty() && turn.steps.back().hit && !way_back(seen).empty()) {
        terminal.say(Message("play.maze.again"), Ink::faint);
    }
}

void show_game(const CheeseSession& session, const protocol::Turn& /*turn*/, Terminal& terminal) {
    const cheese::View seen = view(session.puzzle(), session.state());
    const Message counters = Message("play.cheese.counters")
                                 .with("position", cheese::cell_text(seen.path.back()))
                                 .with("score", seen.score);
    if (!seen.finished) {
        terminal.write(cheese_board(session.puzzle(), seen.path, true, terminal));
        show_counters(session, counters, terminal);
        return;
    }
    const cheese::Review result = review(session.puzzle(), session.state());
    const auto titled = [&](std::string_view key, cheese::Score score,
                            const std::vector<Position>& path) {
        return "   " +
               terminal.paint(terminal.text(Message(key).with("score", score)), Ink::strong) +
               "\n" + cheese_board(session.puzzle(), path, false, terminal);
    };
    terminal.write(side_by_side(titled("play.cheese.your_path", seen.score, seen.path),
                                titled("play.cheese.best_path", result.best, result.best_path)));
    show_counters(session, counters, terminal);
    say_all(result.text, terminal);
    for (const cheese::Mistake& mistake : result.mistakes) {
        terminal.say(mistake.text);
    }
    if (!result.perfect) {
        terminal.say(Message("play.cheese.lesson").with("code", to_code(session.puzzle())),
                     Ink::faint);
    }
}

void show_help_used(const Help& help, Terminal& terminal) {
    std::vector<Message> used;
    if (help.hints > 0) {
        used.push_back(Message("play.used.hints").with("count", help.hints));
    }
    if (help.aids.chalk) {
        used.emplace_back("play.used.chalk");
    }
    if (help.aids.error_marks) {
        used.emplace_back("play.used.errors");
    }
    if (help.second_try) {
        used.emplace_back("play.used.second_try");
    }
    if (!used.empty()) {
        terminal.say(Message("play.used").with("help", used));
    }
}

Message moves_of(protocol::GameId game) {
    return Message("play." + std::string(name_of(game)) + ".moves");
}

}  // namespace

void show_introduction(const protocol::AnySession& session, Terminal& terminal) {
    const protocol::GameId game = protocol::game_of(session);
    const auto introduce = [&](const auto& each) {
        terminal.say(
            Message("play.title")
                .with("game", title_of(game))
                .with("puzzle", description_of(size_of(each.puzzle()), each.puzzle().label)),
            Ink::strong);
        terminal.say(aim_of(each));
    };
    std::visit(introduce, session);
    terminal.say(moves_of(game));
    terminal.say(Message("play.more"), Ink::faint);
}

void show_turn(const protocol::AnySession& session, const protocol::Turn& turn,
               Terminal& terminal) {
    terminal.write("\n");
    const auto show = [&](const auto& each) {
        show_game(each, turn, terminal);
        using Hint = typename std::decay_t<decltype(each)>::Rules::Hint;
        if (const auto* given = std::get_if<Hint>(&turn.hint)) {
            terminal.say(given->text, Ink::accent);
        }
        if (each.is_over()) {
            show_help_used(each.help(), terminal);
        }
    };
    std::visit(show, session);
}

Message help_for(protocol::GameId game) {
    const std::vector<Message> parts{moves_of(game),
                                     Message("play." + std::string(name_of(game)) + ".words"),
                                     Message("play.words")};
    return Message("verbatim").with("text", parts, "list.lines");
}

std::string clock_text(std::int64_t milliseconds) {
    const std::int64_t seconds = milliseconds / 1000;
    if (seconds < 3600) {
        return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    }
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

}  // namespace marelle::cli
