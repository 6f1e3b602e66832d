#pragma once

#include <string>
#include <string_view>

#include "cli/commands.hpp"

namespace marelle::cli {

/// What `--help` prints for one command.
std::string command_help(const Command& command, Language language);

/// The list of the commands, or of those of the game called `group`.
std::string overview(std::string_view group, Language language);

/// The manual page, in roff, made of the same sentences as the help.
std::string manual_page(Language language);

}  // namespace marelle::cli
