#pragma once

#include <string_view>
#include <vector>

/// How one line is cut into cells.
namespace marelle {

/// What stands between the cells of a row: `;`, `,`, `|`, a tab, or one of these three.
using Separator = char;
inline constexpr Separator by_characters = '\0';
inline constexpr Separator by_spaces = ' ';
/// What the values of a literal list are joined with, once they are parsed.
inline constexpr Separator by_list = '\x1F';
/// The rows are the lines of one of the game's `Diagrams`, which only it can cut.
inline constexpr Separator by_diagram = '\x1E';

/// More cells than any row has. Cutting stops there, so that a huge line costs little.
inline constexpr std::size_t most_cells_in_row = 8192;

/// Parts of a line, without the quotes and spaces around them.
using Cells = std::vector<std::string_view>;

/// Replaces `cells` with those of `line`. A separator between quotes does not cut.
void cut(std::string_view line, Separator separator, Cells& cells);
Cells cut(std::string_view line, Separator separator);

/// The runs of `line` between spaces, separators of any kind and double quotes.
Cells loose_words(std::string_view line);

/// What seems to stand between the cells of `line`.
Separator separator_of(std::string_view line);

/// `line` without the bars or the brackets around it, if it has both.
std::string_view inside_frame(std::string_view line);

/// The cells of `line`, whose frame and indent are not among them.
Cells cells_of(std::string_view line, Separator separator);

/// True for a spreadsheet's row of empty fields.
bool is_empty_row(std::string_view line);

/// The one or two numbers of a line that could give a size, such as `6`, `6 8` or `6x8`.
std::vector<int> size_numbers(std::string_view line);

/// True for `6x8`, which is a title as much as a size.
bool is_crossed_size(std::string_view line);

}  // namespace marelle
