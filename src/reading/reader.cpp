#include "reading/reader.hpp"

#include "reading/literals/source_reader.hpp"
#include "reading/rows/row_reader.hpp"

namespace marelle {
namespace {

/// True if `head` has a plain table of `fewest_rows`. If more may come, it must have ended.
bool holds_rows(std::string_view head, bool more_may_come, int fewest_rows,
                const Dialect& dialect) {
    Input input([&](std::span<char> buffer) -> Result<std::size_t> {
        if (head.empty() && more_may_come) {
            return fail(Message());
        }
        const std::size_t count = head.copy(buffer.data(), buffer.size());
        head.remove_prefix(count);
        return count;
    });
    bool found = false;
    static_cast<void>(read_rows(input, dialect, [&](const Found<Table>& table) {
        found = table.value && table.value->rows() >= fewest_rows;
        return !found;
    }));
    return found;
}

/// A file is a program if it starts with a list that looks like a puzzle, or with some list of
/// lists and no plain rows. A pipe is waited for only until it shows one or the other.
bool is_program(Input& input, const Dialect& dialect) {
    Evidence lists = evidence_of_lists(input.head(), dialect);
    while (lists != Evidence::sure && input.head_may_grow() &&
           !holds_rows(input.head(), true, 1, dialect)) {
        input.grow_head();
        lists = evidence_of_lists(input.head(), dialect);
    }
    return lists == Evidence::sure ||
           (lists == Evidence::weak && !holds_rows(input.head(), false, 2, dialect));
}

}  // namespace

Result<void> read_tables(Input& input, const Dialect& dialect, const Sink<Table>& sink) {
    bool found = false;
    const Sink<Table> sifting = [&](Found<Table> table) {
        if (table.value && dialect.is_no_puzzle(*table.value)) {
            return true;
        }
        found = true;
        return sink(std::move(table));
    };
    Result<void> outcome = is_program(input, dialect) ? read_source(input, dialect, sifting)
                                                      : read_rows(input, dialect, sifting);
    if (input.fault()) {
        return fail(*input.fault());
    }
    return outcome && !found ? fail(Message("input.no_puzzle")) : outcome;
}

}  // namespace marelle
