#pragma once

#include <string>
#include <vector>

#include "cli/commands.hpp"

namespace marelle::cli {

/// A command line, understood.
struct Invocation {
    /// Null if the line names no command: it then asks for the menu, the help or the version.
    const Command* command = nullptr;
    /// The game that was named without a command, as in `marelle binero --help`.
    std::string group;
    Arguments arguments;
};

/// Reads the words that follow the program's name. A command's options may come anywhere after its
/// name.
Result<Invocation> parse_command_line(std::vector<std::string> words);

/// The language that `--lang` asks for, or else that of the locale. It never fails, so that even a
/// wrong command line is answered in it.
Language language_of(const std::vector<std::string>& words);

}  // namespace marelle::cli
