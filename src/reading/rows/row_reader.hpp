#pragma once

#include "reading/dialect.hpp"
#include "reading/found.hpp"
#include "reading/table.hpp"

namespace marelle {

/// Hands `sink` the tables of a file of plain rows, each at the empty line or the title after it.
Result<void> read_rows(Input& input, const Dialect& dialect, const Sink<Table>& sink);

}  // namespace marelle
