#include "reading/literals/open_list.hpp"

#include "base/unicode.hpp"

namespace marelle {

void OpenList::note(Message message, Place place) {
    if (!fault) {
        fault = Error{std::move(message), place};
    }
}

Literal OpenList::finish(int depth) {
    const int row_count = rows.table.rows();
    const int value_count = values.table.width(0);
    if (is_code || row_count + value_count == 0) {
        return {};
    }
    if (lost_comma && (has_comma || !name.empty())) {
        note(lost_comma->message, lost_comma->place);
    }
    // In `[1, (-1), 9]` it is the brackets that are astray, and this is still a row of its grid.
    const bool is_row = row_count == 0 || (depth > 1 && opener.text == "[" && value_count > 0 &&
                                           (value_count > row_count || rows.table.width(0) == 1));
    if (is_row && row_count > 0) {
        note(Message("literal.unexpected").with("text", rows.round ? "(" : "["),
             rows.table.row_place(0));
    }
    if (!is_row && non_row) {
        note(Message("literal.not_a_row"), *non_row);
    }
    if (!is_row && value_count > 0) {
        const Cell stray = values.table.at(0, 0);
        note(Message("literal.stray").with("text", excerpt(stray.text)), stray.place);
    }
    Literal literal = std::move(is_row ? values : rows);
    literal.table.name = name;
    if (!literal.fault) {
        literal.fault = fault;
    }
    return literal;
}

}  // namespace marelle
