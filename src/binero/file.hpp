#pragma once

#include <string>

#include "core/found.hpp"
#include "marelle/binero.hpp"

namespace marelle::binero {

/// Reads files of Bineros, recognising their format by their content.
Reader<Puzzle> reader(const ReadOptions& options);

/// The puzzle as rows that `reader` reads back, with its variant. It ends with a new line.
std::string write(const Puzzle& puzzle);

}  // namespace marelle::binero
