#pragma once

#include "games/maze/files/file.hpp"
#include "reading/dialect.hpp"

/// What tells a maze from the rest of its file.
namespace marelle::maze {

Dialect dialect_of(const Roles& roles);

/// Leaves out the short lines of numbers above and below a grid of symbols. Programs put its size,
/// its start and its exit there, each in its own order.
void drop_numbers(Table& table, std::vector<Error>& warnings);

}  // namespace marelle::maze
