#pragma once

#include <string>

#include "marelle/binero.hpp"
#include "reading/found.hpp"

namespace marelle::binero {

/// Reads files of Bineros, recognising their format by their content.
Reader<Puzzle> reader(const ReadOptions& options);

/// The puzzle as rows that `reader` reads back, with its variant. It ends with a new line.
std::string write(const Puzzle& puzzle);

/// The text of each cell in a frame that bears the signs, which is how `write` gives a puzzle that
/// has some.
std::string diagram_of(const Grid<std::string>& cells, const std::vector<Sign>& signs);

}  // namespace marelle::binero
