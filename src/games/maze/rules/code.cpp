// A maze as the bits of a share code. This layout is frozen:
//
//   rows, columns     two numbers
//   mode              one bit, set in exit mode
//   start             its rank in reading order, on as few bits as the last cell needs
//   exits             how many, as a number, then each like the start
//   walls             a bit for each inner edge: each cell's right side, then its bottom

#include "play/code.hpp"

#include <bit>

#include "games/maze/rules/sides.hpp"

namespace marelle::maze {
namespace {

int rank_width(Size size) {
    return static_cast<int>(std::bit_width(static_cast<std::uint32_t>(size.area() - 1)));
}

void pack_cell(Size size, Position cell, BitWriter& bits) {
    bits.write(static_cast<std::uint32_t>(size.index_of(cell)), rank_width(size));
}

std::optional<Position> unpack_cell(Size size, BitReader& bits) {
    const std::size_t rank = bits.read(rank_width(size));
    if (rank >= size.area()) {
        return std::nullopt;
    }
    return size.position_of(rank);
}

std::optional<Size> unpack_size(BitReader& bits) {
    const std::uint32_t rows = bits.read_number();
    const std::uint32_t columns = bits.read_number();
    if (rows == 0 || columns == 0 || rows > largest_side || columns > largest_side) {
        return std::nullopt;
    }
    const std::size_t inner_edges = 2 * rows * columns - rows - columns;
    if (inner_edges > bits.bits_left()) {
        return std::nullopt;
    }
    return Size{static_cast<int>(rows), static_cast<int>(columns)};
}

}  // namespace

void pack(const Puzzle& puzzle, BitWriter& bits) {
    const Size size = size_of(puzzle);
    bits.write_number(static_cast<std::uint32_t>(size.rows));
    bits.write_number(static_cast<std::uint32_t>(size.columns));
    bits.write_flag(puzzle.mode == Mode::exit);
    pack_cell(size, puzzle.start, bits);
    bits.write_number(static_cast<std::uint32_t>(puzzle.exits.size()));
    for (const Position exit : puzzle.exits) {
        pack_cell(size, exit, bits);
    }
    for_each_inner_edge(size, [&](Position cell, Direction side) {
        bits.write_flag(puzzle.walls.has_wall(cell, side));
    });
}

std::optional<Puzzle> unpack(Game /*game*/, BitReader& bits) {
    const std::optional<Size> size = unpack_size(bits);
    if (!size) {
        return std::nullopt;
    }
    const Mode mode = bits.read_flag() ? Mode::exit : Mode::stars;
    const std::optional<Position> start = unpack_cell(*size, bits);
    const std::uint32_t exit_count = bits.read_number();
    if (!start || exit_count > size->area()) {
        return std::nullopt;
    }
    Puzzle puzzle{Walls(*size), *start, {}, mode};
    while (puzzle.exits.size() < exit_count) {
        const std::optional<Position> exit = unpack_cell(*size, bits);
        if (!exit || bits.overran()) {
            return std::nullopt;
        }
        puzzle.exits.push_back(*exit);
    }
    for_each_inner_edge(*size, [&](Position cell, Direction side) {
        puzzle.walls.set_wall(cell, side, bits.read_flag());
    });
    if (bits.overran()) {
        return std::nullopt;
    }
    return puzzle;
}

std::string to_code(const Puzzle& puzzle) {
    return encode<Game>(puzzle);
}

Result<Puzzle> from_code(std::string_view code) {
    return decode<Game>(code);
}

}  // namespace marelle::maze
