#include "games/binero/files/file_cells.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "games/binero/rules/limits.hpp"

namespace marelle::binero {
namespace {

constexpr int most_cells = limits::binero_side * limits::binero_side;

std::optional<Digit> digit_spelled(std::string_view text) {
    text = trim(text);
    // numpy and pandas write a grid with gaps as decimal numbers and `nan`.
    if (text.size() > 1 && is_digit(text[text.size() - 2]) && text.ends_with('.')) {
        text.remove_suffix(1);
    } else if (text.size() > 2 && is_digit(text[text.size() - 3]) && text.ends_with(".0")) {
        text.remove_suffix(2);
    }
    if (text == "0" || text == "1") {
        return text == "0" ? Digit::zero : Digit::one;
    }
    constexpr std::array<std::string_view, 8> gaps{"",     "2",    "-1",  "·",
                                                   "None", "null", "nan", "NaN"};
    if ((text.size() == 1 && made_of(text, cell_marks)) ||
        std::find(gaps.begin(), gaps.end(), text) != gaps.end()) {
        return Digit::empty;
    }
    return std::nullopt;
}

Result<Digit> read_digit(Cell cell) {
    if (const std::optional<Digit> digit = digit_spelled(cell.text)) {
        return *digit;
    }
    return fail(Message("binero.file.cell").with("text", excerpt(cell.text)), cell.place);
}

template <class Test>
int lines_where(const Table& lines, const Test& test) {
    int count = 0;
    for (int row = 0; row < lines.rows(); ++row) {
        count += test(lines.at(row, 0).text) ? 1 : 0;
    }
    return count;
}

/// True if `table` is a grid of well-spelled cells.
bool is_grid(const Result<Table>& table) {
    return table && interpret<Digit>(*table, limits::binero_side, read_digit) &&
           table->width(0) > 1;
}

bool is_square(const Table& table) {
    return table.rows() > 0 && table.rows() == table.width(0);
}

/// The cells of lines in which spaces only separate, or surround a row.
Result<Table> cells_between_spaces(const Table& lines) {
    const auto has_words = [](std::string_view text) { return has_any(trim(text), " \t"); };
    if (lines_where(lines, has_words) * 2 > lines.rows()) {
        return split_words(lines, most_cells);
    }
    Table trimmed = lines.without_rows();
    for (int row = 0; row < lines.rows(); ++row) {
        const Cell line = lines.at(row, 0);
        std::string_view text = trim(line.text);
        if (text.size() > 2 && text.starts_with('"') && text.ends_with('"')) {
            text = text.substr(1, text.size() - 2);
        }
        const auto indent = static_cast<int>(text.data() - line.text.data());
        trimmed.add_row(line.place);
        trimmed.add_cell(text, {line.place.line, line.place.column + indent});
        // Beside marks for empty cells, a space or a 2 in such a row is a typo.
        const std::size_t stray = text.find_first_of(" \t2");
        if (stray != text.npos && (text[stray] != '2' || !made_of(text, "012"))) {
            return fail(Message("binero.file.cell").with("text", text.substr(stray, 1)),
                        {line.place.line,
                         line.place.column + indent + character_count(text.substr(0, stray))});
        }
    }
    return split_characters(trimmed, most_cells);
}

/// The cells of lines in which a space is an empty cell. Editors strip the spaces at the end of a
/// line, so lines of unequal lengths are completed to a square.
Result<Table> cells_with_spaces(const Table& lines) {
    const std::size_t first_length = lines.at(0, 0).text.size();
    const auto side = static_cast<std::size_t>(lines.rows());
    const auto differs = [=](std::string_view text) { return text.size() != first_length; };
    const auto passes_side = [=](std::string_view text) {
        return text.find_last_not_of(' ') + 1 > side;
    };
    if (lines_where(lines, differs) == 0 || lines_where(lines, passes_side) > 0) {
        return split_characters(lines, most_cells);
    }
    Table padded = lines.without_rows();
    for (int row = 0; row < lines.rows(); ++row) {
        std::string text(lines.at(row, 0).text);
        text.resize(side, ' ');
        padded.add_row(lines.row_place(row));
        padded.add_cell(text, lines.at(row, 0).place);
    }
    return split_characters(padded, most_cells);
}

Result<Table> cells_of_lines(const Table& lines, std::optional<Spaces> spaces) {
    const auto has_mark = [](std::string_view text) { return has_any(text, ".-_xX?*2"); };
    const auto has_space = [](std::string_view text) { return text.find(' ') != text.npos; };
    if (spaces == Spaces::empty) {
        return cells_with_spaces(lines);
    }
    Result<Table> separated = cells_between_spaces(lines);
    if (spaces || lines_where(lines, has_mark) > 0 || lines_where(lines, has_space) == 0) {
        return separated;
    }
    Result<Table> spaced = cells_with_spaces(lines);
    if (is_grid(separated)) {
        if (is_grid(spaced) && is_square(*spaced) && !is_square(*separated)) {
            return fail(Message("binero.file.spaces"), lines.row_place(0));
        }
        return separated;
    }
    // Single spaces between all the cells are separators, even if some row is wrong.
    const auto is_regular = [](std::string_view text) {
        const std::size_t words = words_of(text).size();
        return words > 1 && words * 2 == trim(text).size() + 1;
    };
    return lines_where(lines, is_regular) == lines.rows() ? separated : spaced;
}

/// The cells of a spreadsheet whose only column holds whole rows; nothing for any other table.
std::optional<Table> as_column_of_rows(const Table& table) {
    Table inner = without_empty_edges(table);
    if (inner.rows() == 0 || !is_one_column(inner) || is_cell_text(inner.at(0, 0).text)) {
        return std::nullopt;
    }
    return inner;
}

/// True if the table has the size that its file announces, or is square where none is announced.
bool has_expected_size(const Table& table) {
    const auto announced = table.attributes.find("size");
    if (announced == table.attributes.end() || table.layout == Layout::lists || table.rows() == 0) {
        return is_square(table);
    }
    const std::string rows = std::to_string(table.rows());
    const std::string columns = std::to_string(table.width(0));
    const std::vector<std::string>& sides = announced->second.values;
    return (sides.front() == rows && sides.back() == columns) ||
           (sides.front() == columns && sides.back() == rows);
}

/// Empty rows and columns at the edge are cells, unless the grid needs to lose them all.
Table with_edges_settled(Table table, std::vector<Error>& warnings) {
    const Result<Size> whole = rectangle_of(table, most_cells);
    const bool fits = whole && has_expected_size(table);
    // One empty row and one empty column leave a square too, but with an odd side.
    const bool may_have_margin = table.rows() % 2 != 0 && !table.attributes.contains("size");
    if (table.layout == Layout::lists || (fits && !may_have_margin)) {
        return table;
    }
    Table inner = without_empty_edges(table);
    const Result<Size> kept = rectangle_of(inner, most_cells);
    if (!fits && kept && has_expected_size(inner)) {
        warnings.push_back({Message("binero.file.edges_dropped").with("size", size_text(*kept)),
                            table.row_place(0)});
        return inner;
    }
    if (whole && kept && *whole != *kept && whole->rows > 1 &&
        (!fits || (kept->rows < whole->rows && kept->columns < whole->columns))) {
        warnings.push_back({Message("binero.file.edges_kept").with("size", size_text(*whole)),
                            table.row_place(0)});
    }
    return table;
}

/// A grid that lacks rows may have lost them to the titles that touch it.
Result<void> check_no_row_skipped(const Table& table, Size size) {
    const Surroundings& around = table.around;
    const bool below = around.below.number != 0 && size.rows < size.columns;
    const bool above = around.above.number != 0 && size.rows + 1 == size.columns;
    if ((!above && !below) || table.attributes.contains("size")) {
        return {};
    }
    const Line& line = below ? around.below : around.above;
    return fail(Message("table.title_or_row").with("text", excerpt(trim(line.text))),
                {line.number, 1});
}

Result<Board> board_of_cells(const Table& table) {
    Result<Board> board =
        interpret<Digit>(table, table.rows() == 1 ? most_cells : limits::binero_side, read_digit);
    if (!board) {
        return board;
    }
    // Four cells are more often a row than a whole grid.
    if (const Result<void> whole = check_no_row_skipped(table, board->size());
        !whole && (board->rows() > 1 || board->columns() == 4)) {
        return fail(whole.error());
    }
    for (int side = 2; board->rows() == 1 && side <= limits::binero_side; ++side) {
        if (side * side == board->columns()) {
            return Board({side, side}, std::vector(board->cells().begin(), board->cells().end()));
        }
    }
    if (const Result<void> sides = check_sides(board->size(), 2, limits::binero_side); !sides) {
        return fail(sides.error().message, table.row_place(0));
    }
    if (table.layout != Layout::lists && table.attributes.contains("size") &&
        !has_expected_size(table)) {
        return fail(Message("binero.file.size").with("size", size_text(board->size())),
                    table.attributes.at("size").place);
    }
    return board;
}

}  // namespace

bool is_cell_text(std::string_view text) {
    return digit_spelled(text).has_value();
}

Result<Board> read_board(const Table& table, const ReadOptions& options,
                         std::vector<Error>& warnings) {
    const bool is_lines = table.layout == Layout::lines;
    const std::optional<Table> column = is_lines ? std::nullopt : as_column_of_rows(table);
    Result<Table> cells =
        is_lines || column ? cells_of_lines(is_lines ? table : *column, options.spaces) : table;
    if (!cells) {
        // Lines are cut up to the length of a whole grid, which is not the limit that users know.
        const bool too_long = cells.error().message.key() == "limit.table";
        return fail(too_long ? too_many_cells(limits::binero_side, cells.error().place)
                             : cells.error());
    }
    return board_of_cells(with_edges_settled(std::move(*cells), warnings));
}

}  // namespace marelle::binero
