#pragma once

#include <optional>

#include "marelle/message.hpp"
#include "screen/canvas.hpp"

/// What every screen is made of: a title, a board, sentences, and the keys.
namespace marelle::screen {

/// All that a drawing may know of the terminal.
struct Look {
    Size window{24, 80};
    Language language = Language::english;
    bool colour = true;
    bool unicode = true;
    /// The page is printed, and answered by a typed line: it has no cursor, no keys and no last
    /// row.
    bool by_lines = false;

    /// `message` as this terminal can show it.
    std::string text(const Message& message) const;

    /// True if a board of that size is shown whole, with sentences beside it or under it.
    bool fits(Size board) const;
};

/// A drawing, which scrolls if it must.
struct Board {
    Canvas canvas;
    /// The first rows and columns, which never scroll.
    Size labels;
    /// The cell of the canvas to keep in sight. Without one, arrows that do nothing else scroll.
    std::optional<Position> focus;
};

struct Note {
    Message text;
    Ink ink = Ink::plain;
};

/// A board and what is said of it.
struct Scene {
    Board board;
    /// A few words each.
    std::vector<Message> counters;
    /// The most urgent first.
    std::vector<Note> notes;
};

/// A line being typed, which takes the place of the key bar.
struct Prompt {
    Message question;
    std::string typed;
};

/// What a printed page asks, in place of its keys.
struct Question {
    Message text;
    std::function<void(const std::string& typed)> answer;
};

struct Page {
    Message title;
    Scene scene;
    Bindings keys;
    std::optional<Question> question;
    /// At the right of the title, such as a clock.
    std::string corner;
    std::optional<Prompt> prompt;
    /// Leaves the mouse to the terminal, so that text can be selected.
    bool selectable = false;
};

/// A page as it is now, for a terminal.
using Draw = std::function<Page(const Look&)>;

/// How far a page is scrolled, which lasts from one drawing to the next.
struct Scroll {
    Position board;
    int notes = 0;
    /// The height of the notes if some are hidden, and otherwise 0.
    int notes_page = 0;
};

inline constexpr Size smallest_window{12, 40};

/// The whole window. It brings `scroll` within bounds, and the focus into sight.
Canvas compose(const Page& page, const Look& look, Scroll& scroll);

/// `note` in lines of at most `width` columns.
std::vector<Line> lines_of(const Note& note, int width, const Look& look);

}  // namespace marelle::screen
