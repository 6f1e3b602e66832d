#pragma once

#include <string_view>
#include <vector>

#include "reading/input.hpp"

/// One line of a grid that is drawn with its signs.
namespace marelle::binero {

/// A character that shows.
struct Stroke {
    std::string_view text;
    /// Where it is seen, from 0, once tabs and wide characters have taken their room.
    int x = 0;
    Place place;

    bool is(char character) const { return text.size() == 1 && text.front() == character; }
    bool is_sign() const {
        return is('=') || is('x') || is('X') || (text.size() > 1 && text == "×");
    }
    bool is_bar() const { return is('|'); }
};

/// `between` lies between two rows, and holds only signs and a frame. `other` is no part of a grid.
enum class Band { other, blank, row, between };

struct StrokeLine {
    Band band = Band::other;
    std::vector<Stroke> strokes;

    /// How many of its strokes are `character`.
    int count(char character) const;
    bool has_sign() const;
    /// Its cells, if it is a row. Between bars, a cell may be only spaces.
    std::vector<Stroke> cells() const;
};

/// The strokes refer to `text`.
StrokeLine strokes_of(std::string_view text, int line_number = 0);

}  // namespace marelle::binero
