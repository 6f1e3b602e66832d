#pragma once

#include "reading/reader.hpp"

namespace marelle {

/// True if the first bytes of a file hold Python or JSON lists rather than plain rows.
bool holds_literals(std::string_view head, const Dialect& dialect);

/// Hands `sink` the tables of a JSON file, or those that stand among the code of a Python file.
Result<void> read_source(Input& input, const Dialect& dialect, const Sink<Table>& sink);

}  // namespace marelle
