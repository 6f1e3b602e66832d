#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "front/options.hpp"
#include "terminal/kept_games.hpp"

/// What a player types for the terminal rather than for the game: `save`, `help`, `code`, `quit`.
namespace marelle {

/// True for `exit`, `quit` and their French forms.
bool is_leaving_word(std::string_view word);

/// The answer to a line that is for the terminal and not for the game; nothing for any other.
std::optional<Result<Message>> answer_locally(std::string_view line,
                                              const std::function<Save()>& save, Keeper& keeper,
                                              const Profile& profile, const Terminal& terminal);

/// `line` with a word for each arrow key, which a terminal sends as an escape sequence.
std::string with_arrows_named(std::string line);

}  // namespace marelle
