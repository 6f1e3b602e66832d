#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <span>

#include "games/binero/rules/cells.hpp"

/// Reasoning on one line, held as two words of bits.
namespace marelle::binero {

/// A set of cells of one line, or of parallel lines: bit n stands for number n.
using Bits = std::uint64_t;

constexpr Bits bit(int number) {
    return Bits{1} << number;
}

/// The numbers from 0 to `count` - 1. `count` goes from 1 to 64.
constexpr Bits first_bits(int count) {
    return ~Bits{0} >> (64 - count);
}

constexpr bool has(Bits set, int number) {
    return (set >> number & 1) != 0;
}

/// The numbers in a set, lowest first: `for (int offset : Each(cells))`.
class Each {
public:
    explicit Each(Bits set) : rest_(set) {}
    Each begin() const { return *this; }
    static Each end() { return Each(0); }
    int operator*() const { return std::countr_zero(rest_); }
    void operator++() { rest_ &= rest_ - 1; }
    bool operator==(const Each&) const = default;

private:
    Bits rest_;
};

/// The cells of a line that hold each digit.
struct BitLine {
    Bits zeros = 0;
    Bits ones = 0;

    friend bool operator==(const BitLine&, const BitLine&) = default;

    Bits known() const { return zeros | ones; }
    Bits of(Digit digit) const { return digit == Digit::zero ? zeros : ones; }

    Digit at(int offset) const {
        if (!has(known(), offset)) {
            return Digit::empty;
        }
        return has(ones, offset) ? Digit::one : Digit::zero;
    }

    /// This line with `digit` in one more cell.
    BitLine with(int offset, Digit digit) const {
        const auto one = static_cast<Bits>(digit);
        return {zeros | (one ^ 1) << offset, ones | one << offset};
    }

    /// This line with every cell emptied but `cells`.
    BitLine only(Bits cells) const { return {zeros & cells, ones & cells}; }

    /// True if no cell holds different digits in the two lines.
    bool fits(BitLine other) const { return ((zeros & other.ones) | (ones & other.zeros)) == 0; }
};

/// The first cell of each three in a row among `cells`.
constexpr Bits triples(Bits cells) {
    return cells & cells >> 1 & cells >> 2;
}

/// The cells just before or after two neighbours among `cells`.
constexpr Bits beside_pairs(Bits cells) {
    return (cells << 1 & cells << 2) | (cells >> 1 & cells >> 2);
}

/// The cells between two of `cells`.
constexpr Bits in_gaps(Bits cells) {
    return cells << 1 & cells >> 1;
}

/// The signs within one line: bit n stands for the one between the cells n and n + 1.
struct LineSigns {
    Bits same = 0;
    Bits different = 0;

    friend bool operator==(const LineSigns&, const LineSigns&) = default;

    Bits all() const { return same | different; }

    /// These signs without those that are not among `places`.
    LineSigns only(Bits places) const { return {same & places, different & places}; }
};

/// The cells that one of the signs at `places` joins to one of `cells`.
constexpr Bits joined_to(Bits cells, Bits places) {
    return (cells & places) << 1 | (cells >> 1 & places);
}

/// The digits that `signs` ask for beside those of `line`, even in cells that are not empty.
inline BitLine across_signs(BitLine line, LineSigns signs) {
    return {joined_to(line.zeros, signs.same) | joined_to(line.ones, signs.different),
            joined_to(line.ones, signs.same) | joined_to(line.zeros, signs.different)};
}

/// The places of the signs that `line` contradicts.
inline Bits broken_signs(BitLine line, LineSigns signs) {
    const Bits equal = (line.zeros & line.zeros >> 1) | (line.ones & line.ones >> 1);
    const Bits unequal = (line.zeros & line.ones >> 1) | (line.ones & line.zeros >> 1);
    return (signs.same & unequal) | (signs.different & equal);
}

/// `line` with all that signs, pairs, gaps and counts force; nothing if they break a sign, or rule
/// 1 or 2.
std::optional<BitLine> deduce_easy(BitLine line, int length, LineSigns signs);

/// `line` with the digits common to all its completions under its signs and rules 1 and 2; nothing
/// if it has no completion.
std::optional<BitLine> deduce_exact(BitLine line, int length, LineSigns signs = {});

/// The same on a line with no sign, without the completions that are among the full lines `taken`.
std::optional<BitLine> deduce_distinct(BitLine line, int length, std::span<const BitLine> taken);

/// For a `line` with no completion, cells that are enough to prevent one. None of them is
/// superfluous, apart from those of `given`, which cost nothing and are left out of the answer.
Bits blocking_cells(BitLine line, int length, Bits given, LineSigns signs = {});

/// For such a line, signs that are enough to prevent a completion. None of them is superfluous.
LineSigns blocking_signs(BitLine line, int length, LineSigns signs);

/// Why rule 3 cannot hold at this size, if the grid needs more different lines than exist. A search
/// would be very slow to prove it.
std::optional<Message> lack_of_lines(Size size);

}  // namespace marelle::binero
