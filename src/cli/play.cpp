#include "cli/play.hpp"

#include "cli/kept_games.hpp"
#include "cli/picking.hpp"
#include "cli/puzzles.hpp"
#include "cli/screens.hpp"
#include "cli/typed_words.hpp"
#include "play/code_list.hpp"
#include "protocol/reports.hpp"
#include "system/files.hpp"

namespace marelle::cli {
namespace {

int moves_played(const protocol::AnySession& session) {
    return std::visit([](const auto& each) { return each.played(); }, session);
}

void take_turn(protocol::AnySession& session, std::string_view line, Terminal& terminal) {
    const int played_before = moves_played(session);
    const std::optional<Result<Message>> local = answer_locally(session, line, terminal);
    protocol::Turn turn =
        local ? protocol::Turn{} : protocol::play_line(session, line, terminal.progress());
    if (local && !*local) {
        turn.error = local->error();
    }
    const Message notice = local ? local->value_or(Message()) : Message();
    if (terminal.json()) {
        terminal.write(protocol::view_line(session, turn, notice, terminal.language()));
        return;
    }
    if (local && *local) {
        terminal.say(notice);
    } else if (!turn.error || moves_played(session) != played_before) {
        show_turn(session, turn, terminal);
    }
    if (turn.error) {
        terminal.say(verbatim(turn.error->text(terminal.language())), Ink::bad);
    }
}

/// The game in a share code, or in a file: its save, or its first code.
Result<protocol::AnySession> open_code_or_save(const std::string& code_or_path) {
    if (is_share_code(code_or_path)) {
        return protocol::open_session(code_or_path);
    }
    const Result<std::string> bytes = read_file(code_or_path);
    if (!bytes) {
        return fail(bytes.error());
    }
    const auto open = [](const std::string& text) -> Result<protocol::AnySession> {
        const bool cut_short = trim(text).starts_with('{') && !trim(text).ends_with('}');
        if (protocol::is_one_game(text) || cut_short) {
            return protocol::open_session(text);
        }
        const std::optional<std::string> code = first_code(text);
        return code ? protocol::open_session(*code) : fail(Message("open.neither"));
    };
    return decode_text(*bytes).and_then(open).map_error(
        [&](const Error& error) { return in_file(code_or_path, error); });
}

Result<Exit> run_open(Arguments& arguments, Terminal& terminal) {
    // A code copied from paper may come in several words.
    std::string text = arguments.operands.front();
    for (const std::string& word : std::span(arguments.operands).subspan(1)) {
        text += " " + word;
    }
    return open_code_or_save(text).map([&](protocol::AnySession session) {
        if (text == "-") {
            terminal.listen_to_keyboard();
        }
        return play_session(std::move(session), terminal);
    });
}

}  // namespace

Keeper::Keeper(protocol::AnySession& session, Terminal& terminal)
    : session_(session), terminal_(terminal), origin_(std::chrono::steady_clock::now()) {
    if (terminal.interactive()) {
        Terminal::catch_interrupts();
    }
}

void Keeper::tick() {
    const auto passed =
        std::chrono::floor<std::chrono::milliseconds>(std::chrono::steady_clock::now() - origin_);
    origin_ += passed;
    std::visit([passed](auto& each) { each.set_elapsed_ms(each.elapsed_ms() + passed.count()); },
               session_);
}

bool Keeper::keep() {
    if (!terminal_.interactive() || failed_) {
        return false;
    }
    if (const Result<void> kept = keep_game(session_); !kept) {
        terminal_.warn({Message("play.not_kept").with("cause", kept.error().message)});
        failed_ = true;
    }
    return !failed_ && !protocol::is_over(session_);
}

Exit play_session(protocol::AnySession session, Terminal& terminal) {
    Keeper keeper(session, terminal);
    if (!terminal.json()) {
        show_introduction(session, terminal);
    }
    take_turn(session, "", terminal);
    const std::string prompt = terminal.interactive() && !terminal.json() ? "> " : "";
    while (!protocol::is_over(session)) {
        const std::optional<std::string> line = terminal.ask(prompt);
        keeper.tick();
        if (!line) {
            break;
        }
        if (is_leaving_word(trim(*line))) {
            terminal.write(
                terminal.json() ? protocol::view_line(session, {}, {}, terminal.language()) : "");
            break;
        }
        const bool walks = protocol::game_of(session) != protocol::GameId::binero;
        take_turn(session, trim(walks ? with_arrows_named(*line) : *line), terminal);
        keeper.keep();
    }
    if (keeper.keep() && !terminal.json()) {
        terminal.say(Message("play.kept"));
    }
    return Terminal::interrupted() ? Exit::interrupted : Exit::done;
}

void warn_of_unused_exit(maze::Mode mode, const Arguments& arguments, Terminal& terminal) {
    if (mode == maze::Mode::stars && arguments.has("exit") && !arguments.has("mode")) {
        terminal.warn({Message("play.exit_unused")});
    }
}

Result<Exit> play_game(protocol::GameId game, Arguments& arguments, Terminal& terminal) {
    const auto begin = [&](protocol::AnyPuzzle puzzle) {
        if (const auto* map = std::get_if<maze::Puzzle>(&puzzle)) {
            warn_of_unused_exit(map->mode, arguments, terminal);
        }
        if (const std::optional<Message> doubt = protocol::doubt_about(puzzle)) {
            terminal.warn({*doubt});
        }
        return protocol::begin_session(std::move(puzzle))
            .map_error([&arguments](const Error& error) {
                return arguments.operands.empty() ? error
                                                  : in_file(arguments.operands.front(), error);
            });
    };
    return puzzle_to_play(game, arguments, terminal)
        .and_then(begin)
        .map([&](protocol::AnySession session) {
            const Options options{.chalk = arguments.has("chalk"),
                                  .error_marks = arguments.has("errors")};
            std::visit([options](auto& each) { each.set_options(options); }, session);
            return play_session(std::move(session), terminal);
        });
}

Command open_command() {
    return {"open", "CODE|SAVE…", {}, "marelle open game.save", run_open};
}

}  // namespace marelle::cli
