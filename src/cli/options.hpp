#pragma once

#include <cstdint>
#include <optional>

#include "cli/command.hpp"
#include "protocol/wanted.hpp"

/// The options that several commands share, and what they mean.
namespace marelle::cli {

/// Those that choose a generated or a library puzzle of `game`, apart from its variant.
OptionList making_options(protocol::GameId game);

/// Those that set the variant of a puzzle of `game`, wherever it comes from.
OptionList variant_options(protocol::GameId game);

/// Those, and the ones that settle how a file is read.
OptionList reading_options(protocol::GameId game);

/// The names of the options that a FILE makes pointless.
std::vector<std::string_view> making_names();

/// `--seed`, or else a new seed each time.
std::uint64_t seed_of(Arguments& arguments);

/// `--size`, or `--rows` and `--columns`.
std::optional<Size> size_of(Arguments& arguments);

protocol::Wanted wanted_of(protocol::GameId game, Arguments& arguments);
protocol::ReadOptions read_options_of(Arguments& arguments);

/// The game that an operand names.
Result<protocol::GameId> game_named(std::string_view name);

}  // namespace marelle::cli
