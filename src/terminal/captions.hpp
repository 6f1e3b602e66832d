#pragma once

#include <string>

#include "front/clock_text.hpp"
#include "marelle/grid.hpp"
#include "marelle/level.hpp"
#include "play/save.hpp"
#include "terminal/terminal.hpp"

/// The lines that say which puzzle is shown.
namespace marelle {

/// True if a grid is small enough to be played, and so to be drawn and given as a code.
bool fits_a_screen(Size size);

/// A puzzle's size, level and number in words.
Message description_of(Size size, const Label& label);

/// The help that was used, in words; nothing if there was none.
std::optional<Message> help_used(const Help& help);

/// A comment line that says `text`.
std::string comment(const Message& text, const Terminal& terminal);

/// A comment line that describes a puzzle and gives its code.
template <class Puzzle>
std::string comment_on(const Puzzle& puzzle, const Terminal& terminal) {
    const bool playable = fits_a_screen(size_of(puzzle));
    return comment((playable ? Message("puzzle.with_code") : Message("verbatim"))
                       .with("text", description_of(size_of(puzzle), puzzle.label))
                       .with("code", playable ? to_code(puzzle) : ""),
                   terminal);
}

/// The JSON line about a file that a command opened or wrote, with its `pages` if it has some.
std::string file_line(std::string_view file, std::optional<std::size_t> pages = {});

}  // namespace marelle
