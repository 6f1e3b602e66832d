#pragma once

#include <vector>

#include "reading/dialect.hpp"
#include "reading/found.hpp"

/// What stands around the cells of plain rows.
namespace marelle {

/// The tables that some `rows` make, with their separator, and without a size line, a frame or the
/// headings and labels of a spreadsheet. The rows at `breaks` follow an empty line, which parts two
/// tables unless it lies between single rows or `is_one` says so.
std::vector<Found<Table>> tables_of(Table rows, const std::vector<int>& breaks, bool is_one,
                                    const Dialect& dialect);

}  // namespace marelle
