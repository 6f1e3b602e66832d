#pragma once

#include "games/maze/files/file.hpp"
#include "reading/table.hpp"

namespace marelle::maze {

/// True if the table's titles and comments speak of an entrée or a sortie.
bool speaks_french(const Table& table);

/// `roles`, and where they are empty, what the table's titles and comments say of these `symbols`,
/// as in `E = entrée` or `0: wall`.
Roles with_legend(Roles roles, const Table& table, const Cells& symbols);

}  // namespace marelle::maze
