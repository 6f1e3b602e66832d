#pragma once

#include <string_view>

#include "marelle/binero.hpp"

namespace marelle::binero {

/// True if `line` starts as a game ID of Simon Tatham's Unruly does: `8x8u:…`.
bool is_unruly_id(std::string_view line);

/// The puzzle of such a line.
Result<Puzzle> read_unruly_id(std::string_view line, Place place);

}  // namespace marelle::binero
