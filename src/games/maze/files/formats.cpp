#include "games/maze/files/formats.hpp"

#include "base/text.hpp"
#include "games/maze/rules/sides.hpp"

namespace marelle::maze {
namespace {

Message side_message(Direction side) {
    constexpr std::array<std::string_view, 4> keys{"maze.side.left", "maze.side.right",
                                                   "maze.side.up", "maze.side.down"};
    return Message(keys[rank_of(side)]);
}

}  // namespace

Walls mended_walls(const Grid<std::uint8_t>& masks, Format format,
                   const std::function<Place(Position)>& place_of, std::vector<Error>& warnings) {
    constexpr int most_warnings = 10;
    Walls walls(masks);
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
            warnings.push_back({Message(on_border ? "maze.file.open_border" : "maze.file.one_sided")
                                    .with("cell", position_text({y, cell.column}))
                                    .with("side", side_message(side)),
                                place_of(cell)});
        }
    }
    if (count > most_warnings) {
        warnings.push_back({Message("maze.file.more").with("count", count - most_warnings)});
    }
    return walls;
}

Result<void> read_mark(const Cell& character, Position cell, Map& map) {
    if (made_of(character.text, "SA")) {
        if (map.start && map.start != cell) {
            return fail(Message("maze.file.two_starts")
                            .with("text", character.text)
                            .with("cell", position_text(*map.start)),
                        character.place);
        }
        map.start = cell;
    } else if (made_of(character.text, "GBE")) {
        map.exits.push_back(cell);
    } else if (!made_of(character.text, ".*")) {
        return fail(Message("maze.file.character").with("text", character.text), character.place);
    }
    return {};
}

}  // namespace marelle::maze
