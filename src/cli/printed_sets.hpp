#pragma once

#include "sheets/dealing.hpp"

/// The sets that `print` has made for class lists, kept beside the games.
namespace marelle::cli {

/// The latest last. There are none if they cannot be read.
std::vector<sheets::Dealt> printed_sets();

/// Adds a set to them, unless the user has no home. A file of another version is left as it is.
Result<void> keep_printed(const sheets::Dealt& set);

}  // namespace marelle::cli
