#include "games/maze/files/formats.hpp"

#include "games/maze/rules/sides.hpp"

namespace marelle::maze {
namespace {

Message side_message(Direction side) {
    constexpr std::array<std::string_view, 4> keys{"maze.side.left", "maze.side.right",
                                                   "maze.side.up", "maze.side.down"};
    return Message(keys[rank_of(side)]);
}

}  // namespace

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
            const bool on_border = is_border(masks.size(), cell, side);
            warnings.push_back(
                locate(cell, Message(on_border ? "maze.file.open_border" : "maze.file.one_sided")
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
