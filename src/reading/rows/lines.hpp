#pragma once

#include <string>
#include <string_view>

#include "reading/dialect.hpp"

/// What one line of a plain file is. A line is first judged alone. Unless it is surely a row, it is
/// then compared with the row beside it, because a mistyped row must be reported, never skipped.
namespace marelle {

enum class LineKind {
    row,
    blank,
    comment,
    /// Signs that only decorate, such as `+---+` or `=====`.
    rule,
    /// Letters that make no word, such as `A B C D`.
    letters,
    /// A title, a note, a date, a line of code.
    words,
};

LineKind kind_of(std::string_view line, const Dialect& dialect);

/// True if `line`, which is no row by itself, has the shape and enough of the cells of `row`.
bool resembles(std::string_view line, LineKind kind, std::string_view row, const Dialect& dialect);

/// `row` without the comment at its end.
std::string_view without_comment(std::string_view row);

/// A title without the signs around it.
std::string title_text(std::string_view line);

}  // namespace marelle
