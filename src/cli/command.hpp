#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/arguments.hpp"
#include "cli/terminal.hpp"

namespace marelle::cli {

/// The program's exit status. Of several, the largest wins.
enum class Exit { done = 0, no = 1, bad_input = 2, interrupted = 130 };

struct Option {
    /// Without its dashes.
    std::string_view name;
    /// What the help shows for its value, such as `N`; empty for a flag.
    std::string_view value;
    /// The key of its help, if that is not `option.NAME`.
    std::string_view help;
    /// Its one-letter form, if it has one.
    char letter = 0;
};

using OptionList = std::vector<Option>;

bool has_option(const OptionList& options, std::string_view name);

/// The options of both lists, each once.
OptionList operator+(OptionList first, const OptionList& second);

struct Command {
    /// One or two words. Its help is the sentence `command.WORD` or `command.WORD.WORD`.
    std::string_view name;
    /// As the help shows them, which also sets how many it takes: `[FILE]`, `GAME PATH…`.
    std::string_view operands;
    /// Besides `--json`, `--lang` and `--help`, which every command takes.
    OptionList options;
    /// A whole command line.
    std::string_view example;
    /// A returned error is shown, and the status is `bad_input`.
    Result<Exit> (*run)(Arguments& arguments, Terminal& terminal) = nullptr;
};

/// The options that every command takes.
const OptionList& common_options();

/// Every command, in the order of the help.
const std::vector<Command>& all_commands();

std::vector<Command> binero_commands();
std::vector<Command> maze_commands();
std::vector<Command> cheese_commands();
Command open_command();
Command web_command();
Command print_command();
std::vector<Command> marking_commands();

}  // namespace marelle::cli
