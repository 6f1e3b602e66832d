#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Text as a terminal lays it out, in columns.
namespace marelle::screen {

/// A character with its accents, and the columns that it takes: one or two.
struct Glyph {
    std::string text;
    int width = 1;
};

/// The glyphs of `text`, in which control characters and stray bytes are spelt out.
std::vector<Glyph> glyphs_of(std::string_view text);

/// The columns that `text` takes.
int width_of(std::string_view text);

/// The nearest ASCII, for a locale that is not UTF-8. A sign used for drawing stays one column.
std::string ascii_of(std::string_view text);

}  // namespace marelle::screen
