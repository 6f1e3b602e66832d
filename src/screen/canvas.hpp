#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "screen/keys.hpp"

namespace marelle {

/// What a text is for. Each kind of terminal gives it a colour or a weight.
enum class Ink { plain, faint, strong, clue, good, bad, accent, lit };

}  // namespace marelle

namespace marelle::screen {

struct Style {
    Ink ink = Ink::plain;
    bool reversed = false;
    bool underlined = false;
    /// Colours that a user's own program chose, among the terminal's 256, in place of the ink. A
    /// paper of 0 is none. With fewer colours, any other paper is shown as `reversed`.
    std::uint8_t paper = 0;
    std::uint8_t pen = 0;

    friend bool operator==(const Style&, const Style&) = default;
};

/// Some text in one style.
struct Span {
    std::string text;
    Style style;
    /// What a click on it stands for, if it has a name.
    Key click;

    friend bool operator==(const Span&, const Span&) = default;
};

using Line = std::vector<Span>;

/// The columns that `line` takes.
int width_of(const Line& line);

/// What a terminal shows, or a part of it: a glyph in each cell. The cell after a glyph of two
/// columns has no text.
class Canvas {
public:
    Canvas() = default;
    explicit Canvas(Size size) : cells_(size, Span{" "}) {}

    /// One just large enough for `lines`.
    static Canvas of(const std::vector<Line>& lines);

    Size size() const { return cells_.size(); }
    const Span& operator[](Position cell) const { return cells_[cell]; }

    /// Writes from `at` to the right, and gives the place after. What falls outside is dropped.
    Position write(Position at, const Line& line);

    /// Copies `other`, with its top left corner at `at`. What falls outside is dropped.
    void paste(Position at, const Canvas& other);

    /// What is seen of it through a window of that size, when all but its first `fixed` rows and
    /// columns have been scrolled by `offset`.
    Canvas scrolled(Size window, Size fixed, Position offset) const;

    /// Its rows, without the spaces that end them.
    std::vector<Line> lines() const;

private:
    Grid<Span> cells_;
};

}  // namespace marelle::screen
