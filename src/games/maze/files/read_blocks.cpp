// Grids in which each symbol is a cell. The border tells which is the wall, and rare ones are
// marks.

#include <algorithm>
#include <tuple>

#include "base/unicode.hpp"
#include "games/maze/files/formats.hpp"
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

/// The symbols of a table, and what the options and its legend say of them.
struct Blocks {
    const SymbolGrid& symbols;
    const Table& table;
    const Choices& choices;
    Roles roles;
    std::vector<Position> border = border_of(symbols.grid.size());

    std::ptrdiff_t gaps_among(std::string_view wall) const {
        const auto is_gap = [&](Position cell) { return symbols.text_at(cell) != wall; };
        return std::count_if(border.begin(), border.end(), is_gap);
    }
    bool holds_border(std::string_view text) const {
        return 4 * gaps_among(text) <= std::ssize(border);
    }
};

/// The wall; or the wall and the floor if it is not clear which is which, the likelier first.
Cells possible_walls(const Blocks& blocks) {
    std::vector<std::tuple<bool, bool, int, std::string_view>> ranked;
    bool has_floor = false;
    bool has_spaces = false;
    for (const auto& [text, count, first] : blocks.symbols.all) {
        const Look look = look_of(text);
        if (look == Look::blank || is_listed(text, blocks.roles.floor)) {
            has_floor = has_floor || count > 1;
            has_spaces = has_spaces || text.empty();
        } else if (count > 1 || look == Look::solid || text == "1") {
            ranked.emplace_back(blocks.holds_border(text), look == Look::solid, count, text);
        }
    }
    if (ranked.empty() && has_spaces && blocks.holds_border(".")) {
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
        const bool is_open_room = walls.empty() || (!has_floor && look_of(walls[0]) >= Look::zero);
        return is_open_room ? Cells{""} : walls;
    }
    // In a bare matrix, ones with many gaps may be a way along the edge.
    const bool may_be_way =
        walls[0] == "1" && blocks.symbols.all.size() == 2 && blocks.gaps_among("1") > 2;
    // Dashes around solid blocks are a walk around them, not a border.
    const bool is_clear = (blocks.holds_border(walls[0]) && !may_be_way) ||
                          (look_of(walls[0]) <= Look::wall && look_of(walls[1]) == Look::dash) ||
                          (look_of(walls[0]) == Look::solid && !blocks.holds_border(walls[1]));
    return is_clear ? Cells{walls[0]} : walls;
}

/// The first cell of each narrow gap in the border; none if the border is no wall.
std::vector<Position> gaps_in(const Blocks& blocks, const Grid<std::uint8_t>& masks) {
    constexpr int widest = 3;
    std::vector<Position> doors;
    int width = 0;
    int open = 0;
    // A mark in a gap stands for the whole of it.
    const auto rarity = [&symbols = blocks.symbols](Position cell) {
        return std::pair(symbols.all[symbols.grid[cell]].count, cell);
    };
    for (const Position cell : blocks.border) {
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
    const bool is_wall = masks.size().shorter_side() > 2 && 3 * open <= std::ssize(blocks.border);
    return is_wall ? doors : std::vector<Position>();
}

Mark mark_of(const SymbolGrid& symbols, const Symbol& symbol) {
    Mark mark{symbol.text};
    const Size size = symbols.grid.size();
    const std::uint8_t rank = symbols.grid[symbol.first];
    for (std::size_t at = size.index_of(symbol.first); std::ssize(mark.cells) < symbol.count;
         ++at) {
        if (symbols.grid.cells()[at] == rank) {
            mark.cells.push_back(size.position_of(at));
        }
    }
    return mark;
}

/// One way to read the blocks.
struct Reading {
    Grid<std::uint8_t> masks;
    Result<Map> map;
    std::vector<Error> warnings;
};

Reading read_with(const Blocks& blocks, std::string_view wall) {
    const auto mask_of = [wall](const Symbol& symbol) {
        const bool is_wall =
            !wall.empty() && (symbol.text == wall || is_listed(symbol.text, wall) ||
                              (wall == "#" && symbol.text == "█"));
        return is_wall ? all_walls : std::uint8_t{0};
    };
    const Symbol* floor = nullptr;
    for (const Symbol& symbol : blocks.symbols.all) {
        if (mask_of(symbol) == 0 && symbol.count > (floor == nullptr ? 1 : floor->count) &&
            (symbol.count > 4 || !is_own_mark(symbol.text))) {
            floor = &symbol;
        }
    }
    Reading reading{blocks.symbols.map(mask_of)};
    const bool is_guess = blocks.choices.roles.wall.empty() && wall != "#" && wall != "█";
    Signs signs{.doors = gaps_in(blocks, reading.masks), .wall = is_guess ? wall : ""};
    // The floor is the commonest of the other symbols, a blank, and a trail of crumbs.
    for (const Symbol& symbol : blocks.symbols.all) {
        const std::string& text = symbol.text;
        const bool is_blank =
            is_among(text, ". *") ? symbol.count > 1 : look_of(text) == Look::blank;
        const bool is_floor =
            is_blank || text == "0" || &symbol == floor || is_listed(text, blocks.roles.floor);
        const bool is_asked =
            is_listed(text, blocks.roles.start) || is_listed(text, blocks.roles.exit);
        if (mask_of(symbol) == 0 && (!is_floor || is_asked)) {
            signs.marks.push_back(mark_of(blocks.symbols, symbol));
        }
    }
    reading.map = with_ends({.walls = Walls(reading.masks), .format = Format::blocks},
                            std::move(signs), blocks.table, blocks.choices,
                            std::bind_front(&Table::at, &blocks.table), reading.warnings);
    return reading;
}

/// Of two symbols, the wall is the one that makes a border, or else leaves the two corners free, or
/// else alone lets the start reach the exit. Digits around what has no way through are an open
/// field.
Reading better_of(const Blocks& blocks, std::string_view usual, std::string_view other) {
    const auto is_linked = [](const Reading& reading) {
        const auto has_route = [](const Puzzle& puzzle) { return solve(puzzle).path.has_value(); };
        return reading.map && with_usual_ends(*reading.map).map(has_route).value_or(false);
    };
    const auto merits = [&blocks](std::string_view wall, bool linked) {
        const SymbolGrid& symbols = blocks.symbols;
        const Position last{symbols.grid.rows() - 1, symbols.grid.columns() - 1};
        const bool frees_corner = symbols.text_at({0, 0}) != wall || symbols.text_at(last) != wall;
        return std::tuple(blocks.holds_border(wall) && (linked || !is_digit(wall.front())),
                          frees_corner, linked);
    };
    std::array readings{read_with(blocks, usual), read_with(blocks, other)};
    const std::array linked{is_linked(readings[0]), is_linked(readings[1])};
    const bool keeps = merits(usual, linked[0]) >= merits(other, linked[1]);
    const std::string_view loser = keeps ? other : usual;
    Reading& best = readings[keeps ? 0 : 1];
    if (best.map && (linked[keeps ? 1 : 0] || blocks.holds_border(loser))) {
        const Message doubt = Message("maze.file.two_walls").with("other", excerpt(loser));
        best.warnings.push_back(blocks.table.about(doubt));
    }
    return std::move(best);
}

}  // namespace

Result<Map> read_blocks(Table& table, const Choices& choices) {
    settle_blocks(table);
    const Result<SymbolGrid> symbols = symbols_of(table, largest_side);
    if (!symbols) {
        return fail(symbols.error());
    }
    Cells texts;
    for (const Symbol& symbol : symbols->all) {
        texts.push_back(symbol.text);
    }
    const Blocks blocks{*symbols, table, choices, with_legend(choices.roles, table, texts)};
    const std::string& asked = blocks.roles.wall;
    const auto is_asked = [&asked](std::string_view text) { return is_listed(text, asked); };
    if (!asked.empty() && std::none_of(texts.begin(), texts.end(), is_asked)) {
        return fail(table.about(quoting("maze.file.no_symbol", asked)));
    }
    const Cells walls = asked.empty() ? possible_walls(blocks) : Cells{asked};
    Reading reading =
        walls.size() == 2 ? better_of(blocks, walls[0], walls[1]) : read_with(blocks, walls[0]);
    check_seams(table, reading.masks, Format::blocks);
    table.warnings.insert(table.warnings.end(), reading.warnings.begin(), reading.warnings.end());
    return std::move(reading.map);
}

}  // namespace marelle::maze
