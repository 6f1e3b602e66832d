#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "reading/reader.hpp"

/// How one line of a plain file is cut into cells. Only the start of a huge line is looked at.
namespace marelle {

/// `line` without the bars around it, if it has both.
std::string_view inside_frame(std::string_view line);

/// The character between the fields of `line`: `;`, `|`, a tab or `,`; or a space if it has none.
char delimiter_of(std::string_view line, const Dialect& dialect);

/// The runs of `line` between spaces, delimiters and double quotes.
std::vector<std::string_view> words_between_separators(std::string_view line);

/// True if nothing separates the cells of `row`.
bool is_row_of_characters(std::string_view row, const Dialect& dialect);

/// The cells of `line`, cut in the way that the row `model` is.
std::vector<std::string> cells_like(std::string_view line, std::string_view model,
                                    const Dialect& dialect);

/// How many cells `row` has.
int width_of(std::string_view row, const Dialect& dialect);

/// True for a spreadsheet's row of empty fields.
bool is_empty_row(std::string_view line);

/// The one or two numbers of a line that could give a grid's size, such as `6` or `6x8`.
std::vector<int> size_numbers(std::string_view line, int largest);

/// `line` with `_` for each no-break space that groups digits, so that `1 000` stays one cell.
std::string with_digits_grouped(std::string line);

}  // namespace marelle
