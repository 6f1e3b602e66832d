#pragma once

#include <string>
#include <string_view>

#include "reading/reader.hpp"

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
    /// A title, a note, a date.
    words,
};

LineKind kind_of(std::string_view line, const Dialect& dialect);

/// True if `line`, whatever its kind, is so like the `row` that it touches that it is one too.
bool is_row_beside(std::string_view line, LineKind kind, std::string_view row,
                   const Dialect& dialect);

/// `row` without the comment at its end.
std::string_view without_comment(std::string_view row);

/// A title without the signs around it.
std::string title_text(std::string_view line);

}  // namespace marelle
