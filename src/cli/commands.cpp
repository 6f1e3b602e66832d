#include "cli/commands.hpp"

#include <random>

#include "protocol/games.hpp"
#include "terminal/daily_file.hpp"

namespace marelle::cli {

const OptionList& common_options() {
    static const OptionList options{{"json", "", "option.json"},
                                    {"plain", "", "option.plain"},
                                    {"lang", "fr|en", "option.lang"},
                                    {"help", "", "option.help", 'h'}};
    return options;
}

const std::vector<Command>& all_commands() {
    static const std::vector<Command> commands = [] {
        std::vector<Command> all;
        const auto add = [&all](const std::vector<Command>& group) {
            all.insert(all.end(), group.begin(), group.end());
        };
        for (const AnyGame game : protocol::all_games) {
            add(std::visit([](auto each) { return commands_of(each); }, game));
        }
        add({open_command(), web_command(), print_command()});
        add(marking_commands());
        add({class_page_command(), class_progress_command()});
        return all;
    }();
    return commands;
}

const Command& command_named(std::string_view name) {
    const auto is_it = [name](const Command& command) { return command.name == name; };
    return *std::find_if(all_commands().begin(), all_commands().end(), is_it);
}

Result<Exit> run_command(const Command& command, Arguments arguments, Terminal& terminal) {
    arguments.spare_seed = std::random_device()();
    if (daily::means_today(trim(arguments.text("daily").value_or("")))) {
        arguments.set("daily", to_text(daily::day_at(this_moment())));
    }
    return command.run(arguments, terminal);
}

Result<Exit> run_entry(const MenuEntry& entry, Arguments arguments, Terminal& terminal) {
    arguments.set_defaults(entry.options);
    for (std::string& operand : arguments.operands) {
        // In a menu, standard input is the keyboard.
        operand = typed_path(operand) == "-" ? "./-" : typed_path(operand);
    }
    return run_command(command_named(entry.command), std::move(arguments), terminal);
}

}  // namespace marelle::cli
