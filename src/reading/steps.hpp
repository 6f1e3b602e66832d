#pragma once

#include "reading/reader.hpp"

/// The steps of `read_tables`.
namespace marelle {

/// How much of a program is read: none, the statement that starts on the next line, or all.
enum class Extent { none, statement, file };

/// True if `text` has a table that `read_source` would hand over.
bool has_puzzle_in_code(std::string_view text, const Dialect& dialect);

/// Hands `sink` the tables of JSON, or those that stand among the code of a program.
Result<void> read_source(Input& input, const Dialect& dialect, const TableSink& sink,
                         Extent extent);

/// Hands `sink` the tables of a file of plain rows, each at the empty line or the title after it.
/// `lists` says what is read of a list that opens among them.
Result<void> read_rows(Input& input, const Dialect& dialect, const TableSink& sink, Extent lists);

/// The tables that some `rows` make, with their separator, and without a size line, a frame or the
/// headings and labels of a spreadsheet. The rows at `breaks` follow an empty line, which parts two
/// tables unless it lies between single rows or `is_one` says so.
std::vector<Table> tables_of(Table rows, const std::vector<int>& breaks, bool is_one,
                             const Dialect& dialect);

}  // namespace marelle
