#pragma once

#include "reading/dialect.hpp"
#include "reading/found.hpp"

namespace marelle {

/// Hands each table of a file to `sink` as soon as it has arrived, whether the file is a program or
/// plain rows. Titles, comments and code are left out; code is never run. Fails if the file cannot
/// be read to its end, or holds no table.
Result<void> read_tables(Input& input, const Dialect& dialect, const TableSink& sink);

/// Hands `sink` what `read_one(table) -> Result<T>` makes of each table, with its warnings.
template <class T, class ReadOne>
TableSink reading_each(const Sink<T>& sink, ReadOne read_one) {
    return [&sink, read_one](Table& table) {
        Result<T> value = table.fault ? fail(*table.fault) : read_one(table);
        return sink({std::move(table.name), std::move(value), std::move(table.warnings)});
    };
}

}  // namespace marelle
