#pragma once

#include "reading/dialect.hpp"
#include "reading/found.hpp"
#include "reading/input.hpp"
#include "reading/table.hpp"

namespace marelle {

/// Hands each table of a file to `sink` as soon as it has arrived, whether the file is a program or
/// plain rows. Titles, comments and code are left out; code is never run. Fails if the file cannot
/// be read to its end, or holds no table.
Result<void> read_tables(Input& input, const Dialect& dialect, const Sink<Table>& sink);

/// Hands `sink` what `read_one(table, warnings) -> Result<T>` makes of a table.
template <class T, class ReadOne>
bool pass_on(Found<Table>& table, const Sink<T>& sink, const ReadOne& read_one) {
    Result<T> value =
        table.value ? read_one(*table.value, table.warnings) : Result<T>(fail(table.value.error()));
    return sink({std::move(table.name), std::move(value), std::move(table.warnings)});
}

/// The same for each table of a file.
template <class T, class ReadOne>
Result<void> read_each(Input& input, const Dialect& dialect, const Sink<T>& sink,
                       const ReadOne& read_one) {
    return read_tables(input, dialect,
                       [&](Found<Table> table) { return pass_on(table, sink, read_one); });
}

}  // namespace marelle
