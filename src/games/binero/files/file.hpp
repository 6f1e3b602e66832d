#pragma once

#include <string>

#include "marelle/binero.hpp"
#include "reading/found.hpp"

namespace marelle::binero {

/// Reads files of Bineros, recognising their format by their content.
Reader<Puzzle> reader(const ReadOptions& options);

/// The puzzle as rows that `reader` reads back, with its variant. It ends with a new line.
std::string write(const Puzzle& puzzle);

}  // namespace marelle::binero
