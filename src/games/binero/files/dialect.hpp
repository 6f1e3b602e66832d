#pragma once

#include <vector>

#include "marelle/binero.hpp"
#include "reading/dialect.hpp"

/// What tells a Binero from the rest of its file.
namespace marelle::binero {

Dialect dialect_of(const ReadOptions& options);

/// The square grids of a spreadsheet that has them one under the other, with empty rows between.
std::vector<Table> stacked_grids(const Table& whole);

}  // namespace marelle::binero
