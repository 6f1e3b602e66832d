#pragma once

#include <array>
#include <memory>

#include "games/binero/rules/limits.hpp"
#include "games/binero/solver/line.hpp"

namespace marelle::binero {

/// One value for the rows and one for the columns.
template <class T>
struct ByAxis {
    std::array<T, 2> values{};

    T& operator[](Axis axis) { return values[static_cast<std::size_t>(axis)]; }
    const T& operator[](Axis axis) const { return values[static_cast<std::size_t>(axis)]; }
};

/// A board held twice, as rows and as columns of bits. A copy allocates nothing, so a
/// supposition is tried on one.
class BitBoard {
public:
    /// An empty board. Sides go from 2 to 64.
    BitBoard(Size size, bool allow_duplicates);
    /// `board` under the rules and the signs of `puzzle`.
    BitBoard(const Puzzle& puzzle, const Board& board);
    explicit BitBoard(const Puzzle& puzzle) : BitBoard(puzzle, puzzle.clues) {}

    Size size() const { return size_; }
    bool allows_duplicates() const { return allow_duplicates_; }
    int count(Axis axis) const { return line_count(size_, axis); }
    int length(Axis axis) const { return line_length(size_, axis); }

    BitLine operator[](LineId line) const { return lines_[line.axis][line.index]; }
    Digit operator[](Position cell) const { return lines_[Axis::row][cell.row].at(cell.column); }

    LineSigns signs(LineId line) const {
        return signs_ ? (*signs_)[line.axis][line.index] : LineSigns{};
    }

    /// `deduce_exact` on one line.
    std::optional<BitLine> deduce(LineId line) const {
        return deduce_exact((*this)[line], length(line.axis), signs(line));
    }

    Bits empty_cells(LineId line) const {
        return first_bits(length(line.axis)) & ~(*this)[line].known();
    }

    /// The lines with no empty cell.
    Bits full_lines(Axis axis) const { return full_[axis]; }
    bool is_full() const { return full_[Axis::row] == first_bits(size_.rows); }

    /// The other full lines that `line` may still become, and must not; none without rule 3.
    Bits twins_of(LineId line) const {
        Bits twins = 0;
        for (const int index : Each(allow_duplicates_ ? 0 : full_[line.axis] & ~bit(line.index))) {
            twins |= static_cast<Bits>(lines_[line.axis][index].fits((*this)[line])) << index;
        }
        return twins;
    }

    /// `deduce_distinct` on `content`, against the lines `twins` of `axis`.
    std::optional<BitLine> deduce_against(BitLine content, Axis axis, Bits twins) const;

    /// Writes a digit in an empty cell.
    void set(Position cell, Digit digit) {
        for (const Axis axis : both_axes) {
            const LineId line = line_through(cell, axis);
            BitLine& content = lines_[axis][line.index];
            content = content.with(line.offset_of(cell), digit);
            changed_[axis] |= bit(line.index);
            full_[axis] |= static_cast<Bits>(empty_cells(line) == 0) << line.index;
        }
    }

    /// Adds signs where there are none. Their lines count as changed.
    void add_signs(std::span<const Sign> signs);

    /// Empties a cell.
    void clear(Position cell) {
        for (const Axis axis : both_axes) {
            const LineId line = line_through(cell, axis);
            BitLine& content = lines_[axis][line.index];
            content = content.only(~bit(line.offset_of(cell)));
            full_[axis] &= ~bit(line.index);
        }
    }

    /// The lines written to since they were last settled.
    Bits changed(Axis axis) const { return changed_[axis]; }
    void settle(Axis axis, Bits lines) { changed_[axis] &= ~lines; }

    Board to_board() const;

private:
    using Signs = ByAxis<std::array<LineSigns, limits::binero_side>>;

    Size size_;
    bool allow_duplicates_ = false;
    ByAxis<Bits> changed_;
    ByAxis<Bits> full_;
    ByAxis<std::array<BitLine, limits::binero_side>> lines_;
    /// Shared between copies, and null if there is none.
    std::shared_ptr<const Signs> signs_;
};

}  // namespace marelle::binero
