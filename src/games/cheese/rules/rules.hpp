#pragma once

#include <algorithm>

#include "marelle/cheese.hpp"

/// The few rules that the game, the table and the lesson share.
namespace marelle::cheese {

inline Position last_cell(const Puzzle& puzzle) {
    return {puzzle.values.rows() - 1, puzzle.values.columns() - 1};
}

/// What Rémy gains on `cell`. The start gives nothing, unless the rules count it.
inline Score value_of(const Puzzle& puzzle, Position cell) {
    return cell == Position{0, 0} && !puzzle.rules.count_start ? 0 : puzzle.values[cell];
}

/// The better of two scores.
inline Score best_of(Rules rules, Score first, Score second) {
    return rules.minimise ? std::min(first, second) : std::max(first, second);
}

/// The neighbour that the best path to `cell` comes from: the one above if it is at least as good
/// as the one on the left. `cell` is not the start.
inline Position best_neighbour(Rules rules, const Grid<Score>& table, Position cell) {
    const Position above{cell.row - 1, cell.column};
    const Position left{cell.row, cell.column - 1};
    if (cell.row == 0 || cell.column == 0) {
        return cell.row == 0 ? left : above;
    }
    const Score lead = table[above] - table[left];
    const bool goes_up = rules.minimise ? lead <= 0 : lead >= 0;
    return goes_up ? above : left;
}

/// True if some value is neither 0 nor 1, so that the cells hold numbers rather than cheese.
inline bool is_weighted(const Puzzle& puzzle) {
    std::int32_t bits = 0;
    for (const std::int32_t value : puzzle.values.cells()) {
        bits |= value;
    }
    return bits != 0 && bits != 1;
}

}  // namespace marelle::cheese
