#include "games/maze/rules/sides.hpp"

namespace marelle::maze {

Walls::Walls(Size size) : masks_(size, all_walls) {}

Walls::Walls(const Grid<std::uint8_t>& masks) : masks_(masks.size()) {
    // A frame of solid cells closes the border, by the rule that a neighbour's wall is ours too.
    const auto columns = static_cast<std::size_t>(masks.columns());
    const std::vector<std::uint8_t> frame(columns, all_walls);
    for (int row = 0; row < masks.rows() && columns > 0; ++row) {
        const std::span<const std::uint8_t> here = masks.row(row);
        const std::span<const std::uint8_t> above = row > 0 ? masks.row(row - 1) : frame;
        const std::span<const std::uint8_t> below =
            row + 1 < masks.rows() ? masks.row(row + 1) : frame;
        std::uint8_t* const result = &masks_[{row, 0}];
        for (std::size_t column = 0; column < columns; ++column) {
            const int left = column > 0 ? here[column - 1] : all_walls;
            const int right = column + 1 < columns ? here[column + 1] : all_walls;
            const int theirs = (left >> 1 & bit_of(Direction::left)) |
                               (right << 1 & bit_of(Direction::right)) |
                               (above[column] >> 1 & bit_of(Direction::up)) |
                               (below[column] << 1 & bit_of(Direction::down));
            result[column] = static_cast<std::uint8_t>((here[column] & all_walls) | theirs);
        }
    }
}

void Walls::set_wall(Position cell, Direction side, bool standing) {
    if (is_border(size(), cell, side) || has_wall(cell, side) == standing) {
        return;
    }
    masks_[cell] ^= bit_of(side);
    masks_[neighbour(cell, side)] ^= bit_of(opposite(side));
}

std::vector<Position> cells_along(Position from, std::span<const Direction> moves) {
    std::vector<Position> cells(moves.empty() ? 0 : 1, from);
    for (const Direction move : moves) {
        cells.push_back(neighbour(cells.back(), move));
    }
    return cells;
}

}  // namespace marelle::maze
