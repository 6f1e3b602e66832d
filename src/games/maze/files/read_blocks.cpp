// Grids in which each symbol is a cell. The border tells which is the wall, and rare ones are
// marks.

#include <algorithm>
#include <tuple>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "games/maze/files/marks.hpp"
#include "games/maze/rules/sides.hpp"

namespace marelle::maze {
namespace {

/// How much a symbol looks like a wall, from the most to the least.
enum class Look { solid, wall, other, zero, dash, blank };

Look look_of(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, Look>, 5> looks{
        {{"# █ ⬛", Look::solid},
         {"% X @ 1 * True true", Look::wall},
         {"0 o O False false", Look::zero},
         {"- = _ ~", Look::dash},
         {". · ⬜", Look::blank}}};
    for (const auto& [symbols, look] : looks) {
        if (is_among(text, symbols)) {
            return look;
        }
    }
    return text.empty() ? Look::blank : Look::other;
}

/// One way to read the blocks.
struct Reading {
    Result<Map> map;
    Assumed assumed;
};

class BlockReader {
public:
    BlockReader(const SymbolGrid& symbols, const Table& table, const Choices& choices)
        : symbols_(symbols),
          all_(symbols.all),
          grid_(symbols.grid),
          table_(table),
          choices_(choices),
          border_(border_of(grid_.size())) {
        for (const Symbol& symbol : all_) {
            texts_.push_back(symbol.text);
        }
        roles_ = with_legend(choices.roles, table, texts_);
    }

    Reading read() const {
        const auto is_wall = [this](std::string_view text) { return is_listed(text, roles_.wall); };
        if (!roles_.wall.empty() && std::none_of(texts_.begin(), texts_.end(), is_wall)) {
            return {fail(
                table_.about(Message("maze.file.no_symbol").with("text", excerpt(roles_.wall))))};
        }
        const Cells walls = roles_.wall.empty() ? possible_walls() : Cells{roles_.wall};
        return walls.size() == 2 ? better_of(walls[0], walls[1])
                                 : read_with(walls.empty() ? "" : walls[0]);
    }

private:
    int gaps_among(std::string_view wall) const {
        const auto is_gap = [&](Position cell) { return symbols_.text_at(cell) != wall; };
        return static_cast<int>(std::count_if(border_.begin(), border_.end(), is_gap));
    }

    bool holds_border(std::string_view text) const {
        return 4 * gaps_among(text) <= std::ssize(border_);
    }

    /// The wall; or the wall and the floor if it is not clear which is which, the likelier first.
    Cells possible_walls() const {
        std::vector<std::tuple<bool, bool, int, std::string_view>> ranked;
        bool has_floor = false;
        for (const auto& [text, count, first] : all_) {
            const Look look = look_of(text);
            if (look == Look::blank || is_listed(text, roles_.floor)) {
                has_floor = has_floor || count > 1;
            } else if (count > 1 || look == Look::solid || text == "1") {
                ranked.emplace_back(holds_border(text), look == Look::solid, count, text);
            }
        }
        if (ranked.empty() && holds_border(".") &&
            std::count(texts_.begin(), texts_.end(), "") > 0) {
            return {"."};
        }
        std::sort(ranked.rbegin(), ranked.rend());
        Cells walls;
        for (const auto& [is_border, is_solid, count, text] : ranked) {
            if (walls.size() < (has_floor ? 1U : 2U) && (is_border || !is_own_mark(text))) {
                walls.push_back(text);
            }
        }
        std::stable_sort(walls.begin(), walls.end(),
                         [](auto left, auto right) { return look_of(left) < look_of(right); });
        if (walls.size() < 2) {
            const bool is_open_room =
                !walls.empty() && !has_floor && look_of(walls[0]) >= Look::zero;
            return is_open_room ? Cells() : walls;
        }
        // In a bare matrix, ones with many gaps may be a way along the edge.
        const bool may_be_way = walls[0] == "1" && all_.size() == 2 && gaps_among("1") > 2;
        // Dashes around solid blocks are a walk around them, not a border.
        const bool is_clear =
            (holds_border(walls[0]) && !may_be_way) ||
            (look_of(walls[0]) <= Look::wall && look_of(walls[1]) == Look::dash) ||
            (look_of(walls[0]) == Look::solid && !holds_border(walls[1]));
        return is_clear ? Cells{walls[0]} : walls;
    }

    /// The first cell of each narrow gap in the border; none if the border is no wall.
    std::vector<Position> gaps_in(const Grid<std::uint8_t>& masks) const {
        constexpr int widest = 3;
        std::vector<Position> doors;
        int width = 0;
        int open = 0;
        // A mark in a gap stands for the whole of it.
        const auto rarity = [this](Position cell) {
            return std::pair(all_[grid_[cell]].count, cell);
        };
        for (const Position cell : border_) {
            width = masks[cell] == all_walls ? 0 : width + 1;
            open += width > 0 ? 1 : 0;
            if (width > widest) {
                return {};
            }
            if (width == 1) {
                doors.push_back(cell);
            } else if (width > 1 && rarity(cell) < rarity(doors.back())) {
                doors.back() = cell;
            }
        }
        const bool is_wall = grid_.size().shorter_side() > 2 && 3 * open <= std::ssize(border_);
        return is_wall ? doors : std::vector<Position>();
    }

    Reading read_with(std::string_view wall) const {
        const auto mask_of = [wall](const Symbol& symbol) {
            const bool is_wall =
                !wall.empty() && (symbol.text == wall || is_listed(symbol.text, wall) ||
                                  (wall == "#" && symbol.text == "█"));
            return is_wall ? all_walls : std::uint8_t{0};
        };
        const Grid<std::uint8_t> masks = symbols_.map(mask_of);
        const Symbol* floor = nullptr;
        for (const Symbol& symbol : all_) {
            if (mask_of(symbol) == 0 && symbol.count > (floor == nullptr ? 1 : floor->count) &&
                (symbol.count > 4 || !is_own_mark(symbol.text))) {
                floor = &symbol;
            }
        }
        // The floor is the commonest of the other symbols, a blank, and a trail of crumbs.
        std::vector<Mark> marks;
        for (std::size_t rank = 0; rank < all_.size(); ++rank) {
            const auto& [text, count, first] = all_[rank];
            const bool is_floor = (is_crumb(text) ? count > 1 : look_of(text) == Look::blank) ||
                                  text == "0" || &all_[rank] == floor ||
                                  is_listed(text, roles_.floor);
            const bool is_asked = is_listed(text, roles_.start) || is_listed(text, roles_.exit);
            if (mask_of(all_[rank]) == 0 && (!is_floor || is_asked)) {
                marks.push_back({text, cells_of_symbol(rank)});
            }
        }
        Reading reading{Map{.walls = Walls(masks), .format = Format::blocks}};
        if (choices_.roles.wall.empty() && !wall.empty() && wall != "#" && wall != "█") {
            reading.assumed.parts.push_back(
                Message("assumed.maze.wall").with("what", symbol_message(wall)));
        }
        if (const Result<void> placed =
                place_ends(*reading.map, marks, gaps_in(masks), table_, choices_,
                           std::bind_front(&Table::at, &table_), reading.assumed);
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

    /// Of two symbols, the wall is the one that makes a border, or else leaves the two corners
    /// free, or else alone lets the start reach the exit. Digits around what has no way through are
    /// an open field.
    Reading better_of(std::string_view usual, std::string_view other) const {
        const auto is_linked = [](const Reading& reading) {
            const auto has_route = [](const Puzzle& puzzle) {
                return solve(puzzle).path.has_value();
            };
            return reading.map && with_usual_ends(*reading.map).map(has_route).value_or(false);
        };
        const auto merits = [this](std::string_view wall, bool linked) {
            const bool blocks_corners =
                symbols_.text_at({0, 0}) == wall &&
                symbols_.text_at({grid_.rows() - 1, grid_.columns() - 1}) == wall;
            return std::tuple(holds_border(wall) && (linked || !is_digit(wall.front())),
                              !blocks_corners, linked);
        };
        std::array readings{read_with(usual), read_with(other)};
        const std::array linked{is_linked(readings[0]), is_linked(readings[1])};
        const bool keeps = merits(usual, linked[0]) >= merits(other, linked[1]);
        const std::string_view loser = keeps ? other : usual;
        Reading& best = readings[keeps ? 0 : 1];
        if (linked[keeps ? 1 : 0] || holds_border(loser)) {
            best.assumed.doubts.push_back(
                Message("maze.file.two_walls").with("other", excerpt(loser)));
        }
        return std::move(best);
    }

    const SymbolGrid& symbols_;
    const std::vector<Symbol>& all_;
    const Grid<std::uint8_t>& grid_;
    const Table& table_;
    const Choices& choices_;
    std::vector<Position> border_;
    Cells texts_;
    Roles roles_;
};

}  // namespace

Result<Map> read_blocks(Table& table, const Choices& choices, std::vector<Error>& warnings) {
    settle_blocks(table, warnings);
    return symbols_of(table, largest_side).and_then([&](const SymbolGrid& symbols) {
        Reading reading = BlockReader(symbols, table, choices).read();
        if (reading.map) {
            reading.assumed.tell(table, warnings);
        }
        return std::move(reading.map);
    });
}

}  // namespace marelle::maze
