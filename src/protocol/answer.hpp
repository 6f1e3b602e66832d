#pragma once

#include <string>
#include <string_view>

#include "front/request.hpp"

namespace marelle::protocol {

/// Answers one JSON request of a page, `{op, lang, …}`, with the reply of that operation. A request
/// that is refused, or malformed in any way, gets `{failure}`.
std::string answer(const Operations& operations, std::string_view request,
                   const Progress& progress = {});

/// Those that make, open, play and print puzzles, then each game's own. They keep nothing between
/// two requests: a game travels as its save.
const Operations& game_operations();

}  // namespace marelle::protocol
