#pragma once

#include <string>

#include "marelle/cheese.hpp"
#include "reading/found.hpp"

namespace marelle::cheese {

/// Reads files of tables. A rule holds if `rules` or the file asks for it.
Reader<Puzzle> reader(Rules rules);

/// The values as rows of numbers that `reader` reads back. It ends with a new line.
std::string write(const Puzzle& puzzle);

}  // namespace marelle::cheese
