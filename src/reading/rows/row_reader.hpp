#pragma once

#include "reading/reader.hpp"

namespace marelle {

/// Hands `sink` the tables of a file of plain rows. Empty lines and titles part them.
Result<void> read_rows(Input& input, const Dialect& dialect, const Sink<Table>& sink);

}  // namespace marelle
