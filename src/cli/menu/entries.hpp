#pragma once

#include "cli/commands.hpp"
#include "protocol/games.hpp"

/// What the two forms of the start menu share.
namespace marelle::cli {

/// How many kept games a menu offers.
inline constexpr std::size_t most_kept = 5;

/// What the start menu offers, in order.
const std::vector<MenuEntry>& menu_entries();

/// The game of an entry for new puzzles.
AnyGame game_of(const MenuEntry& entry);

/// The arguments for what was typed in answer to the entry's question. Nothing if the entry cannot
/// do without an answer, and got none.
std::optional<Arguments> arguments_for(const MenuEntry& entry, const std::string& typed);

/// `Stage::ask`, for an answer that may name a file. There `-` is a file like any other: standard
/// input is the keyboard.
std::optional<std::string> ask_for_name(screen::Stage& stage, const screen::Draw& draw,
                                        const Message& question);

/// Runs the entry's command, with its options added to `arguments`.
Result<Exit> run_entry(const MenuEntry& entry, Arguments arguments, Terminal& terminal);

}  // namespace marelle::cli
