#pragma once

#include <string_view>

#include "reading/reader.hpp"

/// What one line of a plain file is. It is first judged alone. Unless it is surely a row, it is
/// then compared with the line beside it: whatever has the shape of a row is one, in any symbols.
namespace marelle {

/// A `rule` is signs that may only decorate, such as `+---+`. `words` are anything else.
enum class LineKind { row, blank, comment, rule, words };

LineKind kind_of(std::string_view line, const Dialect& dialect);

/// True if a list of lists, or a JSON object, opens on this line.
bool opens_list(std::string_view line);

/// True if `line`, which is no row by itself, has the shape and enough of the cells of `row`.
bool resembles(std::string_view line, LineKind kind, std::string_view row, const Dialect& dialect);

/// True if two lines that are no rows by themselves make a grid together.
bool make_grid(std::string_view upper, std::string_view lower, const Dialect& dialect);

/// `row` without the comment at its end.
std::string_view without_comment(std::string_view row);

}  // namespace marelle
