#pragma once

#include "games/maze/files/formats.hpp"
#include "reading/symbols.hpp"

namespace marelle::maze {

/// The symbols of a drawing's cells, and where each cell is in the file.
struct Blocks {
    SymbolGrid symbols;
    Locate locate;
};

/// Cuts a table of blocks into cells, leaving out its indent and the spaces that only part them.
Result<Blocks> cut_blocks(Table& table, std::vector<Error>& warnings);

}  // namespace marelle::maze
