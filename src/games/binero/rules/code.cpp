// A Binero as the bits of a share code. This layout is frozen: each side less one, the variant,
// then the cells in reading order, with 0 for an empty one, and 1 followed by its digit for a clue.

#include "play/code.hpp"

#include "games/binero/rules/game.hpp"
#include "games/binero/rules/limits.hpp"

namespace marelle::binero {
namespace {

constexpr int side_width = 6;
static_assert(limits::binero_side == 1 << side_width);

}  // namespace

void pack(const Puzzle& puzzle, BitWriter& bits) {
    bits.write(puzzle.clues.rows() - 1, side_width);
    bits.write(puzzle.clues.columns() - 1, side_width);
    bits.write_flag(puzzle.allow_duplicates);
    for (const Digit digit : puzzle.clues.cells()) {
        bits.write_flag(digit != Digit::empty);
        if (digit != Digit::empty) {
            bits.write_flag(digit == Digit::one);
        }
    }
}

std::optional<Puzzle> unpack(Game /*game*/, BitReader& bits) {
    const int rows = static_cast<int>(bits.read(side_width)) + 1;
    const int columns = static_cast<int>(bits.read(side_width)) + 1;
    const bool allow_duplicates = bits.read_flag();
    const Size size{rows, columns};
    if (rows < 2 || columns < 2 || bits.bits_left() < size.area()) {
        return std::nullopt;
    }
    Board clues(size, Digit::empty);
    for (Digit& digit : clues.cells()) {
        if (bits.read_flag()) {
            digit = bits.read_flag() ? Digit::one : Digit::zero;
        }
    }
    if (bits.overran()) {
        return std::nullopt;
    }
    return Puzzle{std::move(clues), allow_duplicates};
}

std::string to_code(const Puzzle& puzzle) {
    return encode<Game>(puzzle);
}

Result<Puzzle> from_code(std::string_view code) {
    return decode<Game>(code);
}

}  // namespace marelle::binero
