#include "games/maze/mouse/drawing.hpp"

#include "base/unicode.hpp"
#include "games/maze/mouse/words.hpp"
#include "games/maze/rules/sides.hpp"

namespace marelle::maze::mouse {
namespace {

constexpr std::size_t longest_text = 10;
/// In the order of `Direction`.
constexpr std::string_view side_letters = "wens";

void mark_wall(Grid<Marks>& drawing, Position cell, Direction side, bool standing) {
    if (drawing.size().contains(cell)) {
        std::uint8_t& walls = drawing[cell].walls;
        walls = static_cast<std::uint8_t>(standing ? walls | bit_of(side) : walls & ~bit_of(side));
    }
}

std::string shown_text(std::string_view text) {
    std::string shown;
    while (!text.empty() && shown.size() < longest_text) {
        shown += text.front() >= ' ' && text.front() <= '~' ? text.front() : '?';
        text.remove_prefix(first_character(text).size());
    }
    return shown;
}

void draw_in_cell(Grid<Marks>& drawing, std::string_view name, Position cell,
                  std::string_view rest) {
    if (name == "setText") {
        drawing[cell].text = shown_text(rest.substr(rest.empty() ? 0 : 1));
        return;
    }
    const std::string_view value = take_word(rest);
    if (value.size() > 1 || !take_word(rest).empty()) {
        return;
    }
    const std::size_t rank = value.empty() ? std::string_view::npos : side_letters.find(value);
    if (name == "clearText" && value.empty()) {
        drawing[cell].text.clear();
    } else if (name == "clearColor" && value.empty()) {
        drawing[cell].colour = 0;
    } else if (name == "setColor" && !value.empty() && contains(colour_letters, value.front())) {
        drawing[cell].colour = value.front();
    } else if ((name == "setWall" || name == "clearWall") && rank != std::string_view::npos) {
        const Direction side = directions.at(rank);
        mark_wall(drawing, cell, side, name == "setWall");
        mark_wall(drawing, neighbour(cell, side), opposite(side), name == "setWall");
    }
}

}  // namespace

void draw(Grid<Marks>& drawing, std::string_view line) {
    const std::string_view name = take_word(line);
    const std::string_view first = take_word(line);
    if (first.empty() && (name == "clearAllColor" || name == "clearAllText")) {
        for (Marks& marks : drawing.cells()) {
            marks = name == "clearAllColor" ? Marks{marks.walls, 0, marks.text}
                                            : Marks{marks.walls, marks.colour};
        }
        return;
    }
    const int x = number_in(first).value_or(-1);
    const int y = number_in(take_word(line)).value_or(-1);
    if (drawing.size().contains({y, x})) {
        draw_in_cell(drawing, name, {drawing.rows() - 1 - y, x}, line);
    }
}

}  // namespace marelle::maze::mouse
