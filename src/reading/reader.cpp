#include "reading/reader.hpp"

#include "base/text.hpp"
#include "reading/steps.hpp"

namespace marelle {
namespace {

/// A file is a program if its head has a puzzle among code. A JSON value that stands by itself is
/// no sign of one, since plain rows may come before it or after it.
bool is_program(std::string_view head, const Dialect& dialect) {
    if (!has_any(head, "[({=")) {
        return false;
    }
    Input input = Input::over(head);
    std::string code;
    bool may_start = true;
    for (Line line; input.read_line(line);) {
        const std::string_view text = trim(line.text);
        if (may_start && (line.text.starts_with("[[") || line.text.starts_with("{\""))) {
            break;
        }
        code.append(line.text).push_back('\n');
        may_start = text.empty() || !(contains("[({,=:\\", text.back()) || text.starts_with(">>>"));
    }
    return has_puzzle_in_code(code, dialect);
}

/// A key such as `end` may be meant to change the puzzle. What Marelle wrote has a share code.
void name_unread_keys(Table& table, const Dialect& dialect) {
    std::vector<Message> keys;
    for (const auto& [key, value] : table.attributes) {
        if (!is_among(key, dialect.keys) && !is_among(key, "name level number")) {
            keys.push_back(verbatim(key));
        }
    }
    if (!keys.empty() && !table.attributes.contains("code")) {
        const std::string known = replace_all(std::string(dialect.keys), " ", ", ");
        table.warn(
            Message("literal.unread_keys").with("keys", keys, "list.comma").with("known", known));
    }
}

}  // namespace

Result<void> read_tables(Input& input, const Dialect& dialect, const TableSink& sink) {
    bool found = false;
    const TableSink sifting = [&](Table& table) {
        if (!table.fault && dialect.is_no_puzzle(table)) {
            return true;
        }
        name_unread_keys(table, dialect);
        found = true;
        return sink(table);
    };
    Result<void> outcome = is_program(input.head(), dialect)
                               ? read_source(input, dialect, sifting, Extent::file)
                               : read_rows(input, dialect, sifting, Extent::statement);
    if (input.fault()) {
        return fail(*input.fault());
    }
    return outcome && !found ? fail(Message("input.no_puzzle")) : outcome;
}

}  // namespace marelle
