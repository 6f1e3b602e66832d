#pragma once

#include <string>

#include "core/found.hpp"
#include "core/input.hpp"
#include "marelle/cheese.hpp"

namespace marelle::cheese {

/// Hands each table of a file to `sink`. A rule holds if `rules` or the file's JSON asks for it.
Result<void> read_puzzles(Input& input, Rules rules, const Sink<Puzzle>& sink);

/// The values as rows of numbers that `read_puzzles` reads back. It ends with a new line.
std::string write(const Puzzle& puzzle);

}  // namespace marelle::cheese
