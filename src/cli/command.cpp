#include "cli/command.hpp"

#include <algorithm>

namespace marelle::cli {

bool has_option(const OptionList& options, std::string_view name) {
    return std::any_of(options.begin(), options.end(),
                       [name](const Option& option) { return option.name == name; });
}

OptionList operator+(OptionList first, const OptionList& second) {
    for (const Option& option : second) {
        if (!has_option(first, option.name)) {
            first.push_back(option);
        }
    }
    return first;
}

const OptionList& common_options() {
    static const OptionList options{{"json"}, {"lang", "fr|en"}, {.name = "help", .letter = 'h'}};
    return options;
}

const std::vector<Command>& all_commands() {
    static const std::vector<Command> commands = [] {
        std::vector<Command> all;
        for (const std::vector<Command>& group :
             {binero_commands(), maze_commands(), cheese_commands()}) {
            all.insert(all.end(), group.begin(), group.end());
        }
        all.push_back(open_command());
        all.push_back(web_command());
        all.push_back(print_command());
        for (const Command& command : marking_commands()) {
            all.push_back(command);
        }
        return all;
    }();
    return commands;
}

}  // namespace marelle::cli
