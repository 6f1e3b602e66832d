#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cli/terminal.hpp"
#include "protocol/games.hpp"

/// What a player types for the terminal rather than for the game: `save`, `help`, `code`, `quit`.
namespace marelle::cli {

/// True for `exit`, `quit` and their French forms.
bool is_leaving_word(std::string_view word);

/// True for `help` and its other forms.
bool is_helping_word(std::string_view word);

/// The answer to a line that is for the terminal and not for the game; nothing for any other.
std::optional<Result<Message>> answer_locally(const protocol::AnySession& session,
                                              std::string_view line, const Terminal& terminal);

/// `line` with a word for each arrow key, which a terminal sends as an escape sequence.
std::string with_arrows_named(std::string line);

}  // namespace marelle::cli
