#include "games/binero/solver/givens.hpp"

#include "games/binero/rules/cells.hpp"

namespace marelle::binero {

std::vector<Given> givens_of(const Puzzle& puzzle) {
    std::vector<Given> givens;
    for (const Position cell : puzzle.clues.positions()) {
        if (puzzle.clues[cell] != Digit::empty) {
            givens.emplace_back(cell);
        }
    }
    for (const Sign& sign : in_reading_order(puzzle.signs)) {
        givens.emplace_back(sign);
    }
    return givens;
}

Puzzle keeping_only(const Puzzle& puzzle, std::span<const Given> givens) {
    Puzzle kept{Board(puzzle.clues.size(), Digit::empty), puzzle.allow_duplicates};
    for (const Given& given : givens) {
        if (const Position* cell = std::get_if<Position>(&given)) {
            kept.clues[*cell] = puzzle.clues[*cell];
        } else {
            kept.signs.push_back(std::get<Sign>(given));
        }
    }
    return kept;
}

}  // namespace marelle::binero
