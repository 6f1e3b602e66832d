// A Binero as the bits of a share code. This layout is frozen: each side less one, the variant,
// then the cells in reading order, with 0 for an empty one, and 1 followed by its digit for a clue.
//
// Version 2 is for puzzles with signs, and only them. It goes on with their number, then with each
// in reading order: how many places without a sign come before it, and 1 for `=`. Every cell has
// two places, the one to its right and then the one below it.

#include "play/code.hpp"

#include "games/binero/rules/cells.hpp"
#include "games/binero/rules/game.hpp"
#include "games/binero/rules/limits.hpp"

namespace marelle::binero {
namespace {

constexpr int side_width = 6;
static_assert(limits::binero_side == 1 << side_width);

void pack_signs(const Puzzle& puzzle, BitWriter& bits) {
    bits.write_number(static_cast<std::uint32_t>(puzzle.signs.size()));
    std::size_t next = 0;
    for (const Sign& sign : in_reading_order(puzzle.signs)) {
        const bool below = line_of(sign).axis == Axis::column;
        const std::size_t place = 2 * size_of(puzzle).index_of(sign.first) + (below ? 1 : 0);
        bits.write_number(static_cast<std::uint32_t>(place - next));
        bits.write_flag(sign.same);
        next = place + 1;
    }
}

std::optional<std::vector<Sign>> unpack_signs(Size size, BitReader& bits) {
    std::vector<Sign> signs;
    std::uint64_t next = 0;
    for (std::uint32_t left = bits.read_number(); left > 0; --left) {
        const std::uint64_t place = next + bits.read_number();
        if (place >= 2 * size.area()) {
            return std::nullopt;
        }
        const Position first = size.position_of(static_cast<std::size_t>(place / 2));
        const int down = static_cast<int>(place % 2);
        signs.push_back({first, {first.row + down, first.column + 1 - down}, bits.read_flag()});
        next = place + 1;
    }
    return signs.empty() ? std::nullopt : std::optional(signs);
}

}  // namespace

int code_version(const Puzzle& puzzle) {
    return puzzle.signs.empty() ? 1 : 2;
}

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
    if (!puzzle.signs.empty()) {
        pack_signs(puzzle, bits);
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
    const std::optional<std::vector<Sign>> signs =
        read_whole(bits) ? std::vector<Sign>{} : unpack_signs(size, bits);
    if (!signs || bits.overran()) {
        return std::nullopt;
    }
    Puzzle puzzle{std::move(clues), allow_duplicates, {}, *signs};
    return validate(puzzle) ? std::optional(std::move(puzzle)) : std::nullopt;
}

std::string to_code(const Puzzle& puzzle) {
    return encode<Game>(puzzle);
}

Result<Puzzle> from_code(std::string_view code) {
    return decode<Game>(code);
}

}  // namespace marelle::binero
