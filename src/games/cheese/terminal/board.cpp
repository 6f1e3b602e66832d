#include <algorithm>

#include "games/cheese/rules/rules.hpp"
#include "games/cheese/terminal/board.hpp"
#include "screen/layout.hpp"

namespace marelle::cheese {
namespace {

/// For each cell of `path` but the last, the arrow that leaves it; a space elsewhere.
Grid<std::string> arrows_of(Size size, std::span<const Position> path, const Terminal& terminal) {
    Grid<std::string> arrows(size, " ");
    for (std::size_t step = 1; step < path.size(); ++step) {
        const Position from = path[step - 1];
        arrows[from] = terminal.paint(path[step].row == from.row ? "→" : "↓", Ink::clue);
    }
    return arrows;
}

}  // namespace

std::string cheese_board(const Puzzle& puzzle, std::span<const Position> path, bool eaten,
                         const Terminal& terminal, int first) {
    const bool weighted = is_weighted(puzzle);
    const Grid<std::string> arrows = arrows_of(size_of(puzzle), path, terminal);
    return numbered_grid(size_of(puzzle), first, [&](Position cell) {
        const Score value = value_of(puzzle, cell);
        if (eaten && cell == path.back()) {
            return terminal.paint("R", Ink::lit) + " ";
        }
        if (arrows[cell] != " " && (eaten || (value == 0 && !weighted))) {
            return arrows[cell] + " ";
        }
        if (weighted) {
            return std::to_string(value) + arrows[cell];
        }
        return (value == 1 ? terminal.paint("▲", Ink::accent) : terminal.paint("·", Ink::faint)) +
               arrows[cell];
    });
}

std::string score_table(const Grid<Score>& table, std::span<const Position> path,
                        const Terminal& terminal, int first) {
    const Grid<std::string> arrows = arrows_of(table.size(), path, terminal);
    return numbered_grid(table.size(), first,
                         [&](Position cell) { return std::to_string(table[cell]) + arrows[cell]; });
}

}  // namespace marelle::cheese
