#pragma once

#include <optional>
#include <string>

#include "core/found.hpp"
#include "core/input.hpp"
#include "marelle/binero.hpp"

namespace marelle::binero {

/// What a space means in rows that have no other mark for an empty cell.
enum class Spaces { empty, separate };

/// Whether lines of 16, 36 or 64 characters are the rows of one grid, or a square grid each.
enum class LongLines { grid, lines };

/// What a file cannot always say. Left empty, the last two are worked out from the content.
struct ReadOptions {
    bool allow_duplicates = false;
    std::optional<Spaces> spaces;
    std::optional<LongLines> long_lines;
};

/// Hands each puzzle of a file to `sink`, recognising its format by its content.
Result<void> read_puzzles(Input& input, const ReadOptions& options, const Sink<Puzzle>& sink);

/// The puzzle as rows that `read_puzzles` reads back, with its variant. It ends with a new line.
std::string write(const Puzzle& puzzle);

}  // namespace marelle::binero
