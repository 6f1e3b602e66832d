#include "cli/commands.hpp"
#include "play/code_list.hpp"
#include "protocol/games.hpp"

namespace marelle::cli {
namespace {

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
        return std::visit([&](auto& each) { return play_session(std::move(each), terminal); },
                          session);
    });
}

}  // namespace

Command open_command() {
    return {"open", "command.open", "CODE|SAVE…", {}, "marelle open game.save", run_open};
}

}  // namespace marelle::cli
