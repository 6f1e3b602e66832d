#pragma once

#include "reading/dialect.hpp"
#include "reading/found.hpp"
#include "reading/table.hpp"

namespace marelle {

/// True if `text` has a table that `read_source` would hand over.
bool has_puzzle_in_code(std::string_view text, const Dialect& dialect);

/// How much of an input to read: all of it, or the statement that starts on its next line.
enum class Extent { file, statement };

/// Hands `sink` the tables of JSON, or those that stand among the code of a program.
Result<void> read_source(Input& input, const Dialect& dialect, const Sink<Table>& sink,
                         Extent extent);

}  // namespace marelle
