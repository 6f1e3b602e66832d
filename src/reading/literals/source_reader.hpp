#pragma once

#include "reading/dialect.hpp"
#include "reading/found.hpp"
#include "reading/table.hpp"

namespace marelle {

/// What a text has: no list of lists, some that look like other data, or one like a puzzle.
enum class Evidence { none, weak, sure };

Evidence evidence_of_lists(std::string_view text, const Dialect& dialect);

/// Hands `sink` the tables of a JSON file, or those that stand among the code of a program.
Result<void> read_source(Input& input, const Dialect& dialect, const Sink<Table>& sink);

}  // namespace marelle
