#include "games/maze/files/formats.hpp"

#include "games/maze/rules/sides.hpp"

namespace marelle::maze {
namespace {

Message side_message(Direction side) {
    const std::array sides{Message("maze.side.left"), Message("maze.side.right"),
                           Message("maze.side.up"), Message("maze.side.down")};
    return sides[rank_of(side)];
}

}  // namespace

std::vector<Position> border_of(Size size) {
    std::vector<Position> cells;
    Position cell{0, 0};
    for (const Direction way :
         {Direction::right, Direction::down, Direction::left, Direction::up}) {
        for (; size.contains(neighbour(cell, way)); cell = neighbour(cell, way)) {
            cells.push_back(cell);
        }
    }
    // A single row or column is not walked back.
    cells.resize(std::min(cells.size(), size.area()));
    return cells.empty() ? std::vector{cell} : cells;
}

Walls mended_walls(const Grid<std::uint8_t>& masks, Format format, const Locate& locate,
                   std::vector<Error>& warnings) {
    constexpr int most_warnings = 10;
    Walls walls(masks);
    if (std::equal(masks.cells().begin(), masks.cells().end(), walls.masks().begin())) {
        return walls;
    }
    int count = 0;
    for (const Position cell : masks.positions()) {
        for (const Direction side : directions) {
            const bool mended = walls.has_wall(cell, side) && (masks[cell] & bit_of(side)) == 0;
            if (!mended || ++count > most_warnings) {
                continue;
            }
            // A num file names its cells itself, with Y upwards.
            const int y = format == Format::num ? masks.rows() - 1 - cell.row : cell.row;
            Message cause = is_border(masks.size(), cell, side) ? Message("maze.file.open_border")
                                                                : Message("maze.file.one_sided");
            warnings.push_back(locate(cell, std::move(cause)
                                                .with("cell", position_text({y, cell.column}))
                                                .with("side", side_message(side))));
        }
    }
    if (count > most_warnings) {
        warnings.push_back({Message("maze.file.more").with("count", count - most_warnings)});
    }
    return walls;
}

}  // namespace marelle::maze
