#include <algorithm>

#include "games/binero/terminal/board.hpp"
#include "screen/layout.hpp"

namespace marelle::binero {
namespace {

std::string binero_cell(const View& view, Position cell, const Highlight& highlight,
                        const Terminal& terminal) {
    const Digit digit = view.board[cell];
    const bool empty = digit == Digit::empty;
    const std::string text = empty ? "·" : digit == Digit::one ? "1" : "0";
    if (cell == highlight.target) {
        return terminal.paint(">" + (empty ? "?" : text) + "<", Ink::lit);
    }
    if (std::find(highlight.cells.begin(), highlight.cells.end(), cell) != highlight.cells.end()) {
        return terminal.paint("(" + text + ")", highlight.ink);
    }
    if (view.clues[cell] != Digit::empty) {
        return terminal.has_colour() ? terminal.paint(" " + text + " ", Ink::clue)
                                     : "[" + text + "]";
    }
    return terminal.paint(" " + text + " ", empty ? Ink::faint : Ink::plain);
}

}  // namespace

std::string binero_board(const View& view, const Highlight& highlight, const Terminal& terminal) {
    std::string heading;
    for (int column = 0; column < view.board.columns(); ++column) {
        heading += pad_left(column_name(column), 2) + " ";
    }
    std::vector<std::string> labels;
    std::vector<std::string> rows;
    for (const Position cell : view.board.positions()) {
        if (cell.column == 0) {
            labels.push_back(std::to_string(cell.row + 1));
            rows.emplace_back();
        }
        rows.back() += binero_cell(view, cell, highlight, terminal);
    }
    return framed(heading, labels, rows);
}

}  // namespace marelle::binero
