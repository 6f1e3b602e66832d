// Grids in which each symbol is a cell. The border tells which is the wall, and rare ones are
// marks.

#include <algorithm>
#include <tuple>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "games/maze/files/blocks.hpp"
#include "games/maze/files/legend.hpp"
#include "games/maze/files/marks.hpp"
#include "games/maze/rules/sides.hpp"

namespace marelle::maze {
namespace {

/// The cells of the border, in order around it.
std::vector<Position> border_of(Size size) {
    std::vector<Position> cells;
    Position cell{0, 0};
    for (const Direction way :
         {Direction::right, Direction::down, Direction::left, Direction::up}) {
        for (; size.contains(neighbour(cell, way)); cell = neighbour(cell, way)) {
            cells.push_back(cell);
        }
    }
    return cells;
}

bool is_blank(std::string_view text) {
    return text.empty() || is_among(text, ". · _ - ⬜");
}

/// How usual `text` is as a wall: the lower, the more.
std::size_t wall_rank(std::string_view text) {
    constexpr std::string_view usual = "#█⬛%X@1*";
    return is_among(text, "0 o O False false") ? usual.size() + 1
                                               : std::min(usual.find(text), usual.size());
}

/// One way to read the blocks.
struct Reading {
    Result<Map> map;
    Assumed assumed;
    /// The walls close the border, but for two doors at most.
    bool encloses = false;
};

class BlockReader {
public:
    BlockReader(const Blocks& blocks, const Table& table, const Choices& choices)
        : all_(blocks.symbols.all),
          grid_(blocks.symbols.grid),
          locate_(blocks.locate),
          table_(table),
          choices_(choices),
          border_(border_of(grid_.size())) {}

    Reading read() const {
        Cells texts;
        for (const Symbol& symbol : all_) {
            texts.push_back(symbol.text);
        }
        const Roles roles = with_legend(choices_.roles, table_, texts);
        const auto is_wall = [&roles](std::string_view text) {
            return is_listed(text, roles.wall);
        };
        if (!roles.wall.empty() && std::none_of(texts.begin(), texts.end(), is_wall)) {
            return {fail(Message("maze.file.no_symbol").with("text", excerpt(roles.wall)),
                         {table_.place(0).line, 0})};
        }
        const Cells rivals = roles.wall.empty() ? possible_walls(roles) : Cells{roles.wall};
        if (rivals.empty()) {
            return read_with("", roles);
        }
        Reading usual = read_with(rivals.front(), roles);
        return rivals.size() == 1 || usual.encloses
                   ? std::move(usual)
                   : better_of(std::move(usual), read_with(rivals.back(), roles), rivals);
    }

private:
    std::string_view text_at(Position cell) const { return all_[grid_[cell]].text; }

    /// The two commonest symbols, the more usual wall first, less a blank or a known floor.
    Cells possible_walls(const Roles& roles) const {
        std::vector<const Symbol*> common;
        bool has_blank = false;
        for (const Symbol& symbol : all_) {
            const bool is_floor = is_blank(symbol.text) || is_listed(symbol.text, roles.floor);
            has_blank = has_blank || (is_floor && symbol.count > 1);
            if (!is_floor && !is_among(symbol.text, "A B S E G") &&
                (symbol.count > 1 || is_among(symbol.text, "# █ 1"))) {
                common.push_back(&symbol);
            }
        }
        std::stable_sort(common.begin(), common.end(),
                         [](auto left, auto right) { return left->count > right->count; });
        Cells walls;
        for (std::size_t rank = 0; rank < common.size(); ++rank) {
            const std::string_view text = common[rank]->text;
            if (rank < (has_blank ? 1 : 2) || is_among(text, "# █") || holds_border(text)) {
                walls.push_back(text);
            }
        }
        std::stable_sort(walls.begin(), walls.end(),
                         [](auto left, auto right) { return wall_rank(left) < wall_rank(right); });
        // Inside a border of anything else, `#` may be a mark or a path; otherwise it is the wall.
        if (walls.size() > 1 && wall_rank(walls.front()) < wall_rank("%") &&
            !holds_border(walls[1])) {
            walls.resize(1);
        }
        walls.resize(std::min<std::size_t>(walls.size(), 2));
        return walls == Cells{"0"} && !has_blank ? Cells() : walls;
    }

    bool holds_border(std::string_view text) const {
        const auto is_it = [&](Position cell) { return text_at(cell) == text; };
        return 3 * std::count_if(border_.begin(), border_.end(), is_it) >= 2 * std::ssize(border_);
    }

    /// The first cell of each narrow gap in the border; nothing if the border is no wall.
    std::optional<std::vector<Position>> gaps_in(const Grid<std::uint8_t>& masks) const {
        constexpr int widest = 3;
        std::vector<Position> doors;
        int width = 0;
        int open = 0;
        for (const Position cell : border_) {
            width = masks[cell] == all_walls ? 0 : width + 1;
            open += width > 0 ? 1 : 0;
            if (width > widest) {
                return std::nullopt;
            }
            // A mark in a gap stands for the whole of it.
            const auto rarity = [this](Position each) {
                return std::pair(all_[grid_[each]].count, each);
            };
            if (width == 1) {
                doors.push_back(cell);
            } else if (width > 1 && rarity(cell) < rarity(doors.back())) {
                doors.back() = cell;
            }
        }
        const bool is_wall = grid_.size().shorter_side() > 2 && 3 * open <= std::ssize(border_);
        return is_wall ? std::optional(doors) : std::nullopt;
    }

    Reading read_with(std::string_view wall, const Roles& roles) const {
        // The floor is the commonest of the other symbols, and any blank.
        std::array<std::uint8_t, most_symbols> mask_of{};
        const Symbol* floor = nullptr;
        for (std::size_t rank = 0; rank < all_.size(); ++rank) {
            const Symbol& symbol = all_[rank];
            if (!wall.empty() && (symbol.text == wall || is_listed(symbol.text, wall) ||
                                  (wall == "#" && symbol.text == "█"))) {
                mask_of[rank] = all_walls;
            } else if (symbol.count > (floor == nullptr ? 1 : floor->count) &&
                       !is_among(symbol.text, "A B S E G")) {
                floor = &symbol;
            }
        }
        Grid<std::uint8_t> masks(grid_.size());
        std::transform(grid_.cells().begin(), grid_.cells().end(), masks.cells().begin(),
                       [&mask_of](std::uint8_t rank) { return mask_of[rank]; });
        std::vector<Mark> marks;
        for (std::size_t rank = 0; rank < all_.size(); ++rank) {
            const Symbol& symbol = all_[rank];
            const bool is_crumbs = is_among(symbol.text, ". *");
            const bool is_floor = (is_crumbs ? symbol.count > 1 : is_blank(symbol.text)) ||
                                  symbol.text == "0" || &symbol == floor ||
                                  is_listed(symbol.text, roles.floor);
            const bool is_asked =
                is_listed(symbol.text, roles.start) || is_listed(symbol.text, roles.exit);
            if (mask_of[rank] == 0 && (!is_floor || is_asked)) {
                marks.push_back({symbol.text, cells_of_symbol(rank)});
            }
        }
        Reading reading{Map{.walls = Walls(masks), .format = Format::blocks}};
        if (choices_.roles.wall.empty() && !wall.empty() && !is_among(wall, "# █")) {
            reading.assumed.parts.push_back(
                Message("assumed.maze.wall").with("what", symbol_message(wall)));
        }
        const std::optional<std::vector<Position>> doors = gaps_in(masks);
        reading.encloses = doors && doors->size() <= 2;
        if (const Result<void> placed =
                place_ends(*reading.map, marks, doors.value_or(std::vector<Position>()), table_,
                           choices_, locate_, reading.assumed);
            !placed) {
            reading.map = fail(placed.error());
        }
        return reading;
    }

    std::vector<Position> cells_of_symbol(std::size_t rank) const {
        std::vector<Position> cells;
        const auto ranks = grid_.cells();
        for (std::size_t at = grid_.size().index_of(all_[rank].first);
             std::ssize(cells) < all_[rank].count; ++at) {
            if (ranks[at] == rank) {
                cells.push_back(grid_.size().position_of(at));
            }
        }
        return cells;
    }

    /// Where the usual wall leaves the border open, the other symbol may be the wall: if it closes
    /// the border, leaves the two corners free, or alone lets the start reach the exit.
    Reading better_of(Reading usual, Reading other, const Cells& walls) const {
        const auto merits = [this](const Reading& reading, std::string_view wall) {
            const auto has_route = [](const Puzzle& puzzle) {
                return solve(puzzle).path.has_value();
            };
            const bool is_linked =
                reading.map && with_usual_ends(*reading.map).map(has_route).value_or(false);
            const bool blocks_corners =
                text_at({0, 0}) == wall && text_at({grid_.rows() - 1, grid_.columns() - 1}) == wall;
            return std::tuple(reading.encloses && is_linked, !blocks_corners, is_linked);
        };
        const auto usual_merits = merits(usual, walls.front());
        const auto other_merits = merits(other, walls.back());
        const bool keeps = usual_merits >= other_merits;
        Reading& best = keeps ? usual : other;
        if (std::get<2>(keeps ? other_merits : usual_merits)) {
            best.assumed.doubts.push_back(
                Message("maze.file.two_walls").with("other", excerpt(walls[keeps ? 1 : 0])));
        }
        return std::move(best);
    }

    const std::vector<Symbol>& all_;
    const Grid<std::uint8_t>& grid_;
    const Locate& locate_;
    const Table& table_;
    const Choices& choices_;
    std::vector<Position> border_;
};

}  // namespace

Result<Map> read_blocks(Table& table, const Choices& choices, std::vector<Error>& warnings) {
    return cut_blocks(table, warnings).and_then([&](const Blocks& blocks) {
        Reading reading = BlockReader(blocks, table, choices).read();
        if (reading.map) {
            reading.assumed.tell(table, warnings);
        }
        return std::move(reading.map);
    });
}

}  // namespace marelle::maze
