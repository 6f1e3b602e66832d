#pragma once

#include <string_view>
#include <vector>

#include "games/binero/files/file.hpp"
#include "reading/table.hpp"

namespace marelle::binero {

/// The characters that are cells in a row written without separators.
inline constexpr std::string_view cell_marks = "01.-_xX?*";

/// True for any spelling of one cell.
bool is_cell_text(std::string_view text);

/// The clues of a table, in any layout. A single row of a square length is folded into a square.
Result<Board> read_board(const Table& table, const ReadOptions& options,
                         std::vector<Error>& warnings);

}  // namespace marelle::binero
