#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "games/maze/files/file.hpp"
#include "reading/table.hpp"

/// Each file format, and what they share.
namespace marelle::maze {

/// North, east, south and west: the order of the micromouse formats.
inline constexpr std::array compass{Direction::up, Direction::right, Direction::down,
                                    Direction::left};

/// Where the start and the exits are when a file of this format does not say.
Position usual_start(const Walls& walls, Format format);
std::vector<Position> usual_exits(const Walls& walls, Format format, Position start);

/// Rows of `1010` cells. Those `from_spreadsheet` may have lost their leading zeros.
Result<Map> read_lists(const Table& table, bool from_spreadsheet, std::vector<Error>& warnings);

/// True if the table starts like lines of `X Y N E S W`.
bool holds_num(const Table& table);
Result<Map> read_num(const Table& table, std::vector<Error>& warnings);

/// True for the content of a binary `.maz` file.
bool is_maz(std::string_view bytes);
Map read_maz(std::string_view bytes, std::vector<Error>& warnings);

/// True for a line such as `+---+   +`, and for one such as `|   | G |`.
bool is_line_of_posts(std::string_view line);
bool is_line_between_posts(std::string_view line);
Result<Map> read_posts(std::span<const Cell> lines, std::vector<Error>& warnings);

/// True for a line such as `#A  ## #`, even with a typo.
bool is_line_of_blocks(std::string_view line);
Result<Map> read_blocks(std::span<const Cell> lines, std::vector<Error>& warnings);

/// The walls of cells as a file gives them. Warns of the first few walls that are on one side only
/// and gaps in the border, at `place_of(cell)`.
Walls mended_walls(const Grid<std::uint8_t>& masks, Format format,
                   const std::function<Place(Position)>& place_of, std::vector<Error>& warnings);

/// Takes a letter of a drawing: `S` or `A` is the start, and `G`, `B` or `E` an exit. Refuses a
/// second start, and any character that is not one of these or floor.
Result<void> read_mark(const Cell& character, Position cell, Map& map);

}  // namespace marelle::maze
