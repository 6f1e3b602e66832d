#pragma once

#include "games/playable.hpp"
#include "terminal/command.hpp"

namespace marelle::cli {

/// The options that every command takes.
const OptionList& common_options();

/// Every command, in the order of the help.
const std::vector<Command>& all_commands();

/// The command of that name, which must exist.
const Command& command_named(std::string_view name);

/// Runs a command, with a new seed unless it is given one, and with the date in place of `today`.
Result<Exit> run_command(const Command& command, Arguments arguments, Terminal& terminal);

/// Runs the entry's command, with its options added to `arguments`.
Result<Exit> run_entry(const MenuEntry& entry, Arguments arguments, Terminal& terminal);

/// The start menu, shown again after each game until the player leaves.
Exit run_menu(Terminal& terminal);

Command open_command();
Command web_command();
Command print_command();
Command class_progress_command();
std::vector<Command> marking_commands();
Command class_page_command();

inline constexpr std::string_view workshop_page = "marelle-atelier.html";

/// The path of a page, which lies beside the program in a build, and in the data folder once
/// installed.
Result<std::string> find_page(std::string_view name);

}  // namespace marelle::cli
