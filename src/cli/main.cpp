#include "base/text.hpp"
#include "cli/help.hpp"
#include "cli/parser.hpp"

namespace marelle::cli {
namespace {

/// The command of a group that a newcomer wants: `play`, or else its first.
std::string_view likeliest_in(std::string_view group) {
    std::string_view likeliest;
    for (const Command& command : all_commands()) {
        if (first_word(command.name) == group &&
            (likeliest.empty() || command.name.ends_with(" play"))) {
            likeliest = command.name;
        }
    }
    return likeliest;
}

Result<Exit> run_invocation(Invocation invocation, Terminal& terminal) {
    const Language language = terminal.language();
    const Command* command = invocation.command;
    if (invocation.arguments.has("version")) {
        terminal.write(terminal.json() ? R"({"version":")" MARELLE_VERSION "\"}\n"
                                       : "marelle " MARELLE_VERSION "\n");
    } else if (invocation.arguments.has("help")) {
        terminal.write(command != nullptr ? command_help(*command, language)
                                          : overview(invocation.group, language));
    } else if (invocation.arguments.has("manual")) {
        terminal.write(manual_page(language));
    } else if (command != nullptr) {
        return run_command(*command, std::move(invocation.arguments), terminal);
    } else if (!invocation.group.empty() || terminal.json()) {
        const std::string_view game = invocation.group.empty()
                                          ? words_of(all_commands().front().name).front()
                                          : invocation.group;
        return fail(
            Message("usage.no_command").with("game", game).with("command", likeliest_in(game)));
    } else {
        return run_menu(terminal);
    }
    return Exit::done;
}

Exit run_command_line(const std::vector<std::string>& words) {
    Result<Invocation> invocation = parse_command_line(words);
    Terminal terminal(language_of(words), invocation && invocation->arguments.has("json"),
                      invocation && invocation->arguments.has("plain"));
    const Result<Exit> status = std::move(invocation).and_then([&terminal](Invocation parsed) {
        return run_invocation(std::move(parsed), terminal);
    });
    if (!status) {
        terminal.complain(status.error());
    }
    terminal.flush();
    return status.value_or(Exit::bad_input);
}

}  // namespace
}  // namespace marelle::cli

int main(int count, char** words) {
    return static_cast<int>(marelle::cli::run_command_line({words + 1, words + count}));
}
