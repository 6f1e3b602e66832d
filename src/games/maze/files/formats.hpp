#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "games/maze/files/file.hpp"
#include "reading/reader.hpp"
#include "reading/symbols.hpp"

/// Each file format, and what they share.
namespace marelle::maze {

/// North, east, south and west: the order of the micromouse formats.
inline constexpr std::array compass{Direction::up, Direction::right, Direction::down,
                                    Direction::left};

/// The first and the last cell that are not walled in; or else the first and the last of all.
std::pair<Position, Position> outermost_floor(std::span<const std::uint8_t> masks, Size size);

/// What tells a maze from the rest of its file.
Dialect dialect_of(const Roles& roles);

/// Leaves out the short lines of numbers above and below a grid of symbols. Programs put its size,
/// its start and its exit there, each in its own order.
void drop_numbers(Table& table);

/// Makes a cell of each character. Blank columns on either side are floor, unless they lie outside
/// what is mostly drawn. Gives the length of each row.
std::vector<int> settle_columns(Table& table);

/// Finds the cells of a table of blocks, leaving out its indent and the spaces that only part them.
void settle_blocks(Table& table);

/// The cells of the border, in order around it.
std::vector<Position> border_of(Size size);

/// Gives a message the place of a cell in the file.
using Locate = std::function<Error(Position cell, Message cause)>;

/// True if the table starts like rows of `1010` cells, or like lines of `X Y N E S W`.
bool holds_lists(const Table& table);
Result<Map> read_lists(Table& table);
bool holds_num(const Table& table);
Result<Map> read_num(Table& table);

/// True for the content of a binary `.maz` file.
bool is_maz(std::string_view bytes);
Map read_maz(std::string_view bytes, std::vector<Error>& warnings);

/// True if the table starts like a drawing of walls between posts.
bool holds_posts(const Table& table);
Result<Map> read_posts(Table& table, const Choices& choices);

/// Reads a grid of symbols, each of which is a cell, solid or not.
Result<Map> read_blocks(Table& table, const Choices& choices);

/// The walls of cells as a file gives them. Warns of the first few walls that are on one side only
/// and gaps in the border.
Walls mended_walls(const Grid<std::uint8_t>& masks, Format format, const Locate& locate,
                   std::vector<Error>& warnings);

/// Withdraws the table's doubts about empty lines where its maze has an outer wall, and warns if
/// there seems to be one in its middle, where two mazes touch.
void check_seams(Table& table, const Grid<std::uint8_t>& masks, Format format);

/// True for the marks that Marelle writes, and `E`.
inline bool is_own_mark(std::string_view text) {
    return text.size() == 1 && contains("ABSEG", text.front());
}

/// A symbol that is neither wall nor floor, and its cells in reading order.
struct Mark {
    std::string text;
    std::vector<Position> cells;
};

/// What a drawing shows beside its walls.
struct Signs {
    std::vector<Mark> marks;
    /// The gaps in its border.
    std::vector<Position> doors;
    /// The symbol of its walls, if that was a guess.
    std::string_view wall;
};

/// `roles`, and where they are empty, what the table's titles and comments say of these `symbols`,
/// as in `E = entrée` or `0: wall`.
Roles with_legend(Roles roles, const Table& table, const Cells& symbols);

/// `map` with the start and the exits that its marks show or, failing that, its doors. One warning
/// says what was assumed. Refuses a mark that has no role, and a second start.
Result<Map> with_ends(Map map, Signs signs, const Table& table, const Choices& choices,
                      const Locate& locate, std::vector<Error>& warnings);

}  // namespace marelle::maze
