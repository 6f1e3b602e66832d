#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "front/options.hpp"
#include "play/save.hpp"
#include "terminal/terminal.hpp"

/// What a player types for the terminal rather than for the game: `save`, `help`, `code`, `quit`.
namespace marelle {

/// True for `exit`, `quit` and their French forms.
bool is_leaving_word(std::string_view word);

/// True for `help` and its other forms.
bool is_helping_word(std::string_view word);

/// Writes a save to a path as it was typed, and says so. It replaces no other kind of file.
Result<Message> save_to(const Save& save, std::string_view typed);

/// The answer to a line that is for the terminal and not for the game; nothing for any other.
std::optional<Result<Message>> answer_locally(std::string_view line,
                                              const std::function<Save()>& save,
                                              const Profile& profile, const Terminal& terminal);

/// `line` with a word for each arrow key, which a terminal sends as an escape sequence.
std::string with_arrows_named(std::string line);

}  // namespace marelle
