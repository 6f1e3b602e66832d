#pragma once

#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "protocol/games.hpp"

namespace marelle::protocol {

/// What came of a line that a player typed, beyond the new state of the game.
struct Turn {
    /// Why the line, or the rest of it, was refused.
    std::optional<Error> error;
    std::variant<std::monostate, binero::Hint, maze::Hint, cheese::Hint> hint;
    std::optional<binero::Verdict> verdict;
    /// The steps that it made in a maze.
    std::vector<maze::Step> steps;
};

/// Plays a line of moves and of words such as `undo`, in English or French. A line that cannot be
/// read changes nothing. A refusal, or the end of the game, drops the rest of the line.
Turn play_line(AnySession& session, std::string_view line, const Progress& progress = {});

/// Plays one move in place of the last one.
Turn amend_last(AnySession& session, std::string_view move);

}  // namespace marelle::protocol
