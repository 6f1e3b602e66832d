#include "games/binero/solver/bit_board.hpp"

#include <algorithm>

namespace marelle::binero {

BitBoard::BitBoard(Size size, bool allow_duplicates)
    : size_(size), allow_duplicates_(allow_duplicates) {
    assert(size.shorter_side() >= 2);
    assert(size.longer_side() <= limits::binero_side);
}

BitBoard::BitBoard(const Puzzle& puzzle, const Board& board)
    : BitBoard(board.size(), puzzle.allow_duplicates) {
    add_signs(puzzle.signs);
    for (int row = 0; row < size_.rows; ++row) {
        // Gathering the row first spares a branch that no processor predicts, at each cell.
        const std::span<const Digit> digits = board.row(row);
        Bits clues = 0;
        for (int column = 0; column < size_.columns; ++column) {
            clues |= static_cast<Bits>(digits[column] != Digit::empty) << column;
        }
        for (const int column : Each(clues)) {
            set({row, column}, digits[column]);
        }
    }
}

void BitBoard::add_signs(std::span<const Sign> signs) {
    if (signs.empty()) {
        return;
    }
    const auto all = signs_ ? std::make_shared<Signs>(*signs_) : std::make_shared<Signs>();
    for (const Sign& sign : signs) {
        const LineId line = line_of(sign);
        LineSigns& within = (*all)[line.axis][line.index];
        (sign.same ? within.same : within.different) |= bit(line.offset_of(sign.first));
        changed_[line.axis] |= bit(line.index);
    }
    signs_ = all;
}

std::optional<BitLine> BitBoard::deduce_against(BitLine content, Axis axis, Bits twins) const {
    std::array<BitLine, limits::binero_side> taken;
    std::size_t count = 0;
    for (const int index : Each(twins)) {
        taken[count++] = lines_[axis][index];
    }
    return deduce_distinct(content, length(axis), std::span(taken).first(count));
}

Board BitBoard::to_board() const {
    std::vector<Digit> cells(size_.area());
    auto next = cells.begin();
    for (const Position cell : Positions(size_)) {
        *next++ = (*this)[cell];
    }
    return {size_, std::move(cells)};
}

}  // namespace marelle::binero
