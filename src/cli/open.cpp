#include "cli/commands.hpp"
#include "play/code_list.hpp"
#include "protocol/games.hpp"
#include "terminal/daily_file.hpp"

namespace marelle::cli {
namespace {

/// The game in a file's text: its save, or its first code.
Result<protocol::AnySession> game_in(const std::string& text) {
    const bool cut_short = trim(text).starts_with('{') && !trim(text).ends_with('}');
    if (protocol::is_one_game(text) || cut_short) {
        return protocol::open_session(text);
    }
    const std::optional<std::string> code = first_code(text);
    return code ? protocol::open_session(*code) : fail(Message("open.neither"));
}

Exit play_opened(protocol::AnySession session, Terminal& terminal) {
    return std::visit([&](auto& each) { return play_session(std::move(each), terminal); }, session);
}

Exit report_import(int added, Terminal& terminal) {
    if (terminal.json()) {
        terminal.write(R"({"imported":)" + std::to_string(added) + "}\n");
    } else {
        terminal.say(Message("daily.file.imported").with("count", added));
    }
    return Exit::done;
}

/// Plays the game of a file, or takes in the days of a player's data.
Result<Exit> open_path(const std::string& path, Terminal& terminal) {
    const auto open = [&](const std::string& text) -> Result<Exit> {
        if (looks_like_player_data(text)) {
            return import_attempts(text).map(
                [&](int added) { return report_import(added, terminal); });
        }
        return game_in(text).map([&](protocol::AnySession session) {
            if (path == "-") {
                terminal.listen_to_keyboard();
            }
            return play_opened(std::move(session), terminal);
        });
    };
    return read_file(path).and_then([&](const std::string& bytes) {
        return decode_text(bytes).and_then(open).map_error(
            [&path](const Error& error) { return in_file(path, error); });
    });
}

Result<Exit> run_open(Arguments& arguments, Terminal& terminal) {
    // A code copied from paper may come in several words.
    std::string text = arguments.operands.front();
    for (const std::string& word : std::span(arguments.operands).subspan(1)) {
        text += " " + word;
    }
    if (!is_share_code(text)) {
        return open_path(text, terminal);
    }
    return protocol::open_session(text).map(
        [&](protocol::AnySession session) { return play_opened(std::move(session), terminal); });
}

}  // namespace

Command open_command() {
    return {"open", "command.open", "CODE|SAVE…", {}, "marelle open game.save", run_open};
}

}  // namespace marelle::cli
