#pragma once

#include "reading/dialect.hpp"
#include "reading/found.hpp"
#include "reading/table.hpp"

namespace marelle {

/// Reads the statement that starts on the next line of an input.
using ListReader = Result<void> (*)(Input&, const Dialect&, const Sink<Table>&);

/// Hands `sink` the tables of a file of plain rows, each at the empty line or the title after it.
/// Lists among them go to `read_list`, if there is one.
Result<void> read_rows(Input& input, const Dialect& dialect, const Sink<Table>& sink,
                       ListReader read_list = nullptr);

}  // namespace marelle
