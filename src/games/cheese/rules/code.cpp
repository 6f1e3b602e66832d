#include "play/code.hpp"

#include <cstdlib>

#include "base/limits.hpp"
#include "base/words.hpp"
#include "games/cheese/rules/game.hpp"
#include "games/cheese/rules/rules.hpp"

namespace marelle::cheese {
namespace {

/// 0, -1, 1, -2… as 0, 1, 2, 3…, so that small weights of either sign stay short.
std::uint32_t fold_sign(std::int64_t value) {
    return static_cast<std::uint32_t>(value < 0 ? -2 * value - 1 : 2 * value);
}

std::int64_t unfold_sign(std::int64_t folded) {
    return folded % 2 == 0 ? folded / 2 : -(folded + 1) / 2;
}

}  // namespace

void pack(const Puzzle& puzzle, BitWriter& bits) {
    const bool weighted = is_weighted(puzzle);
    bits.write_number(static_cast<std::uint32_t>(puzzle.values.rows()));
    bits.write_number(static_cast<std::uint32_t>(puzzle.values.columns()));
    bits.write_flag(puzzle.rules.count_start);
    bits.write_flag(puzzle.rules.minimise);
    bits.write_flag(weighted);
    for (const std::int32_t value : puzzle.values.cells()) {
        if (weighted) {
            bits.write_number(fold_sign(value));
        } else {
            bits.write_flag(value == 1);
        }
    }
}

std::optional<Puzzle> unpack(Game /*game*/, BitReader& bits) {
    Size size;
    size.rows = static_cast<int>(bits.read_number());
    size.columns = static_cast<int>(bits.read_number());
    if (!check_sides(size, 1, limits::tool_side) || size.area() > bits.bits_left()) {
        return std::nullopt;
    }
    Puzzle puzzle{Grid<std::int32_t>(size)};
    puzzle.rules.count_start = bits.read_flag();
    puzzle.rules.minimise = bits.read_flag();
    const bool weighted = bits.read_flag();
    for (std::int32_t& cell : puzzle.values.cells()) {
        const std::int64_t value = weighted ? unfold_sign(bits.read_number()) : bits.read(1);
        if (std::abs(value) > limits::cell_value) {
            return std::nullopt;
        }
        cell = static_cast<std::int32_t>(value);
    }
    return puzzle;
}

std::string to_code(const Puzzle& puzzle) {
    return encode<Game>(puzzle);
}

Result<Puzzle> from_code(std::string_view code) {
    return decode<Game>(code);
}

}  // namespace marelle::cheese
