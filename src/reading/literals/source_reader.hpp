#pragma once

#include "reading/dialect.hpp"
#include "reading/found.hpp"
#include "reading/table.hpp"

namespace marelle {

/// True if `text` has a table that `read_source` would hand over.
bool has_puzzle_in_code(std::string_view text, const Dialect& dialect);

/// Hands `sink` the tables of JSON, or those that stand among the code of a program.
Result<void> read_source(Input& input, const Dialect& dialect, const Sink<Table>& sink);

/// The same for only the statement that starts on the next line.
Result<void> read_statement(Input& input, const Dialect& dialect, const Sink<Table>& sink);

}  // namespace marelle
