#pragma once

#include "reading/dialect.hpp"
#include "reading/table.hpp"

namespace marelle {

/// Finds the separator of plain rows, and takes out what is not cells: a size line, a frame, and
/// the headings and labels of a spreadsheet.
void leave_only_cells(Table& table, const Dialect& dialect, std::vector<Error>& warnings);

}  // namespace marelle
