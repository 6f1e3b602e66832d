#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "screen/glyphs.hpp"

/// Lines up text that has no colour yet, by the columns that it takes on a terminal.
namespace marelle {

/// The width that sentences are wrapped to.
inline constexpr int text_width = 80;

/// `text` with spaces before it, or after it, up to `width`.
std::string pad_left(std::string_view text, int width);
std::string pad_right(std::string_view text, int width);

std::string repeated(std::string_view text, int times);

/// `text` with a new line in place of each space after which a word would pass `width`.
std::string wrap(std::string_view text, int width);

/// The same as lines, where a word that is longer than a line is cut.
std::vector<std::string> wrapped(std::string_view text, int width);

}  // namespace marelle
