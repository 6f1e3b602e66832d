#include "reading/reader.hpp"

#include "reading/literals/source_reader.hpp"
#include "reading/rows/row_reader.hpp"

namespace marelle {

Result<void> read_tables(Input& input, const Dialect& dialect, const Sink<Table>& sink) {
    bool found = false;
    const Sink<Table> counting = [&](Found<Table> table) {
        found = true;
        return sink(std::move(table));
    };
    Result<void> outcome = holds_literals(input.head(), dialect)
                               ? read_source(input, dialect, counting)
                               : read_rows(input, dialect, counting);
    if (input.fault()) {
        return fail(*input.fault());
    }
    if (outcome && !found) {
        return fail(Message("input.no_puzzle"));
    }
    return outcome;
}

}  // namespace marelle
