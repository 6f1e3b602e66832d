#pragma once

#include <vector>

#include "marelle/binero.hpp"
#include "reading/table.hpp"

namespace marelle::binero {

/// The clues of a table, in any layout. A single row of a square length is folded into a square.
Result<Board> read_board(Table table, const ReadOptions& options, std::vector<Error>& warnings);

}  // namespace marelle::binero
