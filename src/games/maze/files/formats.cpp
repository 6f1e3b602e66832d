#include "games/maze/files/formats.hpp"

#include "games/maze/rules/sides.hpp"

namespace marelle::maze {
namespace {

Message side_message(Direction side) {
    const std::array sides{Message("maze.side.left"), Message("maze.side.right"),
                           Message("maze.side.up"), Message("maze.side.down")};
    return sides[rank_of(side)];
}

/// True if one side of a row could be an outer wall. That of a drawing may have a door.
bool is_outer_wall(std::span<const std::uint8_t> row, Direction side, Format format) {
    const auto is_gap = [side](std::uint8_t mask) { return (mask & bit_of(side)) == 0; };
    const auto gap = std::find_if(row.begin(), row.end(), is_gap);
    const bool is_drawn = format == Format::blocks || format == Format::posts;
    return gap == row.end() || (is_drawn && std::none_of(gap + 1, row.end(), is_gap));
}

/// True if no way leads down into `row`, or if it starts the second of just two walls of blocks,
/// whose doors face each other.
bool is_seam(const Grid<std::uint8_t>& masks, int row, Format format) {
    const auto is_shut = [](std::uint8_t above, std::uint8_t below) {
        return (above & bit_of(Direction::down)) != 0 || (below & bit_of(Direction::up)) != 0;
    };
    const auto is_wall = [&](int at) {
        return is_outer_wall(masks.row(at), Direction::up, format);
    };
    const std::span<const std::uint8_t> above = masks.row(row - 1);
    return std::equal(above.begin(), above.end(), masks.row(row).begin(), is_shut) ||
           (format == Format::blocks && row > 2 && row + 2 < masks.rows() && is_wall(row) &&
            is_wall(row - 1) && !is_wall(row - 2) && !is_wall(row + 1));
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

std::pair<Position, Position> outermost_floor(std::span<const std::uint8_t> masks, Size size) {
    const auto is_floor = [](std::uint8_t mask) { return mask != all_walls; };
    const std::size_t before = std::find_if(masks.begin(), masks.end(), is_floor) - masks.begin();
    const std::size_t after = std::find_if(masks.rbegin(), masks.rend(), is_floor) - masks.rbegin();
    return {size.position_of(before % masks.size()),
            size.position_of(masks.size() - 1 - after % masks.size())};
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

void check_seams(Table& table, const Grid<std::uint8_t>& masks, Format format) {
    std::erase_if(table.warnings, [&](const Error& doubt) {
        const bool is_above = doubt.place.line < table.place(0).line;
        return doubt.message.is("table.parted") &&
               is_outer_wall(masks.row(is_above ? 0 : masks.rows() - 1),
                             is_above ? Direction::up : Direction::down, format);
    });
    // Brackets leave no doubt, and the other formats have no line for each row.
    if (table.separator == by_list || (format != Format::blocks && format != Format::lists)) {
        return;
    }
    const auto [top, bottom] = outermost_floor(masks.cells(), masks.size());
    for (int row = top.row + 1; row <= bottom.row; ++row) {
        if (is_seam(masks, row, format)) {
            table.warn(Message("maze.file.touching"), row);
            return;
        }
    }
}

}  // namespace marelle::maze
