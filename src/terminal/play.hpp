#pragma once

#include "front/json.hpp"
#include "terminal/full_screen.hpp"
#include "terminal/puzzles.hpp"
#include "terminal/typed_words.hpp"

/// Playing, on the whole screen or line by line.
namespace marelle {

/// What a game gives the program, beside its `Front`.
template <class G>
concept Playable = OnScreen<G> &&
    requires(const Session<G>& session, const Turn<G>& turn, Terminal& terminal) {
    { commands_of(G{}) } -> std::same_as<std::vector<Command>>;
    { menu_of(G{}) } -> std::same_as<std::vector<MenuEntry>>;
    // Prints the board and its counters, then what came of the turn or of the game.
    show_game(session, turn, terminal);
};

/// The title, the aim of the game and how to move.
void show_introduction(const Profile& profile, const Message& title, const Message& aim,
                       Terminal& terminal);

/// A game's own `counters`, then its time.
void show_counters(Message counters, std::int64_t elapsed_ms, Terminal& terminal);

template <Playable G>
void show_turn(const Session<G>& session, const Turn<G>& turn, Terminal& terminal) {
    terminal.write("\n");
    show_game(session, turn, terminal);
    if (turn.hint) {
        terminal.say(turn.hint->text, Ink::accent);
    }
    if (const auto used = session.is_over() ? help_used(session.help()) : std::nullopt) {
        terminal.say(*used);
    }
}

template <Playable G>
void take_turn(Session<G>& session, std::string_view line, Terminal& terminal) {
    const int played_before = session.played();
    const auto local = answer_locally(
        line, [&session] { return session.save(); }, profile_of(G{}), terminal);
    Turn<G> turn = play_line(session, local ? "" : line, terminal.progress());
    if (local && !*local) {
        turn.error = local->error();
    }
    const Message notice = local ? local->value_or(Message()) : Message();
    if (terminal.json()) {
        terminal.write(view_line(session, turn, notice, terminal.language()));
        return;
    }
    if (local && *local) {
        terminal.say(notice);
    } else if (!turn.error || session.played() != played_before) {
        show_turn(session, turn, terminal);
    }
    if (turn.error) {
        terminal.say(verbatim(turn.error->text(terminal.language())), Ink::bad);
    }
}

/// Plays lines from standard input until the game, or the input, ends.
template <Playable G>
Exit play_lines(Session<G> session, Terminal& terminal) {
    Keeper keeper(session.save(), terminal);
    if (!terminal.json()) {
        const auto& puzzle = session.puzzle();
        show_introduction(profile_of(G{}),
                          title_of_game(Message(G::title), size_of(puzzle), puzzle.label),
                          aim_of(puzzle), terminal);
    }
    take_turn(session, "", terminal);
    const std::string prompt = terminal.interactive() && !terminal.json() ? "> " : "";
    const bool walks = profile_of(G{}).walks;
    while (!session.is_over()) {
        const std::optional<std::string> line = terminal.ask(prompt);
        keeper.tick(session);
        if (!line) {
            break;
        }
        if (is_leaving_word(trim(*line))) {
            terminal.write(terminal.json() ? view_line(session, {}, {}, terminal.language()) : "");
            break;
        }
        take_turn(session, trim(walks ? with_arrows_named(*line) : *line), terminal);
        keeper.keep(session);
    }
    if (keeper.keep(session) && !terminal.json()) {
        terminal.say(Message("play.kept"));
    }
    return Terminal::interrupted() ? Exit::interrupted : Exit::done;
}

/// Plays on the whole screen if it can be had, and otherwise line by line.
template <Playable G>
Exit play_session(Session<G> session, Terminal& terminal) {
    screen::Stage* const stage = terminal.stage();
    if (stage == nullptr) {
        return play_lines(std::move(session), terminal);
    }
    for (std::optional next(std::move(session)); next;) {
        next = play_one(std::move(*next), *stage, terminal);
    }
    return Terminal::interrupted() ? Exit::interrupted : Exit::done;
}

/// Plays `puzzle`, which `arguments` asked for, with those aids on.
template <Playable G>
Result<Exit> play_puzzle(G /*game*/, typename G::Puzzle puzzle, const Aids& aids,
                         const Arguments& arguments, Terminal& terminal) {
    if (const std::optional<Message> doubt = doubt_about(G{}, puzzle)) {
        terminal.warn({*doubt});
    }
    Result<Session<G>> session = Session<G>::begin(std::move(puzzle));
    if (!session) {
        const bool from_file = !arguments.operands.empty();
        return fail(from_file ? in_file(arguments.operands.front(), session.error())
                              : session.error());
    }
    session->set_aids(aids);
    return play_session(std::move(*session), terminal);
}

/// Runs `GAME play`, for a game that has no option of its own there.
template <Playable G>
Result<Exit> run_play(Arguments& arguments, Terminal& terminal) {
    return puzzle_to_play(G{}, arguments, terminal).and_then([&](typename G::Puzzle puzzle) {
        return play_puzzle(G{}, std::move(puzzle), {}, arguments, terminal);
    });
}

}  // namespace marelle
