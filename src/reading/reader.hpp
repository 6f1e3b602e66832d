#pragma once

#include "reading/dialect.hpp"
#include "reading/found.hpp"

namespace marelle {

/// Hands each table of a file to `sink` as soon as it has arrived, whether the file is a program or
/// plain rows. Titles, comments and code are left out; code is never run. Fails if the file cannot
/// be read to its end, or holds no table.
Result<void> read_tables(Input& input, const Dialect& dialect, const Sink<Table>& sink);

/// Hands `sink` what `read_one(table, warnings) -> Result<T>` makes of each table of a file.
template <class T, class ReadOne>
Result<void> read_each(Input& input, const Dialect& dialect, const Sink<T>& sink,
                       const ReadOne& read_one) {
    return read_tables(input, dialect, [&](Found<Table> found) {
        Result<T> value =
            found.value.and_then([&](Table& table) { return read_one(table, found.warnings); });
        return sink({std::move(found.name), std::move(value), std::move(found.warnings)});
    });
}

}  // namespace marelle
