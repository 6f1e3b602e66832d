#pragma once

#include "games/maze/files/file.hpp"
#include "reading/dialect.hpp"

/// What tells a maze from the rest of its file.
namespace marelle::maze {

Dialect dialect_of(const Roles& roles);

/// Leaves out the banner and the lines of numbers that touch a drawing.
void leave_only_drawing(Table& table, std::vector<Error>& warnings);

}  // namespace marelle::maze
