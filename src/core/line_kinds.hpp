#pragma once

#include <string_view>
#include <vector>

#include "core/reader.hpp"

/// What one line of a plain file looks like: a row, a title, a rule, a size.
namespace marelle {

/// The character between the fields of `line`: `;`, `|`, a tab or `,`; or a space if it has none.
char delimiter_of(std::string_view line, const Dialect& dialect);

/// `line` without the bars around it, if it has both.
std::string_view inside_frame(std::string_view line);

/// How many cells `line` would have, if it were written like the row `model`.
int width_like(std::string_view line, std::string_view model, const Dialect& dialect);

/// True if `line` holds a word, or only the letters that head columns: it may then be a title.
bool has_prose(std::string_view line, const Dialect& dialect);

/// True if `line`, which has prose, is a title rather than a mistyped row like `row`.
bool is_title(std::string_view line, std::string_view row, const Dialect& dialect);

/// Where the comment of `line` starts, or its length. A spreadsheet's `#REF!` is no comment.
std::size_t comment_start(std::string_view line);

/// A title without the signs around it.
std::string title_text(std::string_view line);

/// True for a line that only decorates, such as `+---+` or `=====`.
bool is_rule(std::string_view line, const Dialect& dialect);

/// True for a spreadsheet's row of empty fields.
bool is_empty_row(std::string_view line);

/// The one or two numbers of a line that could give a grid's size, such as `6` or `6x8`.
std::vector<int> size_numbers(std::string_view line);

}  // namespace marelle
