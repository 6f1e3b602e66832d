#pragma once

#include <string_view>
#include <vector>

#include "marelle/binero.hpp"
#include "reading/reader.hpp"
#include "reading/symbols.hpp"

/// The steps from a file to its Bineros.
namespace marelle::binero {

/// What tells a Binero from the rest of its file.
Dialect dialect_of(const ReadOptions& options);

/// The square grids of a spreadsheet that has them one under the other, with empty rows between.
std::vector<Table> stacked_grids(const Table& whole);

/// The clues of a table, in any layout. A single row of a square length is folded into a square.
Result<Board> read_board(Table& table, const ReadOptions& options);

/// What programs print for an empty cell.
inline constexpr std::string_view no_value = "None null nan NaN";

/// True for any usual spelling of one cell.
bool is_cell_text(std::string_view text);

/// The board of a table's symbols. `digits` is as in `ReadOptions`. Unless they are `0`, `1` and a
/// usual blank, a warning says which roles were assumed.
Result<Board> board_of(const SymbolGrid& symbols, Table& table, std::string_view digits);

/// What tells a grid that is drawn with its signs, and the puzzle of a table that is one.
Diagrams diagrams_of_signs();
Result<Puzzle> read_diagram(Table& table, const ReadOptions& options);

/// `puzzle` with the signs among the attributes of its table, and then without rule 3.
Result<Puzzle> with_listed_signs(Puzzle puzzle, Table& table);

/// True if `line` starts as a game ID of Simon Tatham's Unruly does: `8x8u:…`.
bool is_unruly_id(std::string_view line);

/// The puzzle of a table whose only row is such a line.
Result<Puzzle> read_unruly_id(const Table& table);

}  // namespace marelle::binero
