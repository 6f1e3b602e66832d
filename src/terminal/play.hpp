#pragma once

#include "front/json.hpp"
#include "terminal/play_keys.hpp"
#include "terminal/puzzles.hpp"
#include "terminal/solved.hpp"
#include "terminal/typed_words.hpp"

/// Playing, on the whole screen or line by line.
namespace marelle {

/// Plays a typed line, and prints what came of it.
template <Playable G>
void take_turn(Sitting<G>& sitting, std::string_view line) {
    Session<G>& session = sitting.session;
    Terminal& terminal = sitting.terminal;
    const int played_before = session.played();
    const auto local = answer_locally(
        line, [&session] { return session.save(); }, sitting.keeper, profile_of(G{}), terminal);
    sitting.play(local ? "" : line);
    std::optional<Error>& error = sitting.turn.error;
    if (local && !*local) {
        error = local->error();
    }
    const Message notice = local ? local->value_or(Message()) : Message();
    if (terminal.json()) {
        terminal.write(view_line(session, sitting.turn, notice, terminal.language()));
        return;
    }
    if (local && *local) {
        terminal.say(notice);
    } else if (!error || session.played() != played_before) {
        screen::Scene scene = whole_scene(sitting, terminal.look());
        scene.counters.push_back(
            Message("play.time").with("time", clock_text(session.elapsed_ms())));
        terminal.write("\n");
        print_scene(scene, terminal);
    }
    if (error) {
        terminal.say(verbatim(error->text(terminal.language())), Ink::bad);
    }
}

/// Plays lines from standard input until the game, or the input, ends.
template <Playable G>
void play_lines(Sitting<G>& sitting) {
    Terminal& terminal = sitting.terminal;
    const Profile profile = profile_of(G{});
    if (!terminal.json()) {
        terminal.say(title_of(sitting.session), Ink::strong);
        terminal.say(aim_of(sitting.session.puzzle()));
        terminal.say(Message(profile.moves_help));
        terminal.say(Message("play.more"), Ink::faint);
    }
    take_turn(sitting, "");
    const std::string prompt = terminal.interactive() && !terminal.json() ? "> " : "";
    while (!sitting.session.is_over()) {
        const std::optional<std::string> line = terminal.ask(prompt);
        sitting.keeper.tick(sitting.session);
        if (!line || is_leaving_word(trim(*line))) {
            if (line && terminal.json()) {
                take_turn(sitting, "");
            }
            return;
        }
        take_turn(sitting, trim(profile.walks ? with_arrows_named(*line) : *line));
    }
}

/// Plays on the whole screen if it can be had, and otherwise line by line.
template <Playable G>
Exit play_session(Session<G> session, Terminal& terminal) {
    Exit status = Exit::done;
    for (std::optional next(std::move(session)); next && status == Exit::done;) {
        Sitting<G> sitting{*std::exchange(next, std::nullopt), terminal};
        if (terminal.interactive() &&
            read_wins().value_or(Wins()).contains(sitting.session.save().code)) {
            sitting.session.count_as_second_try();
        }
        terminal.say_on_leaving(std::nullopt);
        if (terminal.full_screen() != nullptr) {
            next = play_keys(sitting);
        } else {
            play_lines(sitting);
        }
        status = sitting.keeper.leave(sitting.session);
        if (sitting.keeper.is_kept() && terminal.has_full_screen()) {
            terminal.say_on_leaving(Message("play.kept"));
        } else if (sitting.keeper.is_kept() && !terminal.json()) {
            terminal.say(Message("play.kept"));
        }
    }
    return status;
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
    const std::optional<daily::Day> day =
        daily::read_day(trim(arguments.text("daily").value_or("")));
    if (day && terminal.interactive()) {
        return play_session(begin_daily(std::move(*session), *day, terminal), terminal);
    }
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
