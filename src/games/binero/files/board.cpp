// Which parts of a table are cells: its spaces, and its empty edges.

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "games/binero/files/parts.hpp"
#include "games/binero/rules/limits.hpp"

namespace marelle::binero {
namespace {

constexpr int most_cells = limits::binero_side * limits::binero_side;

template <class Test>
int rows_where(const Table& table, const Test& test) {
    int count = 0;
    for (int row = 0; row < table.rows(); ++row) {
        count += test(table.text(row)) ? 1 : 0;
    }
    return count;
}

/// Makes spaces only separate the cells, or surround a row.
void let_spaces_separate(Table& table) {
    const auto has_words = [](std::string_view text) { return has_any(trim(text), " \t"); };
    table.separator = 2 * rows_where(table, has_words) > table.rows() ? by_spaces : by_characters;
    for (int row = 0; row < table.rows() && table.separator == by_characters; ++row) {
        const std::string_view text = trim(table.text(row));
        const bool quoted = text.size() > 2 && text.starts_with('"') && text.ends_with('"');
        table.narrow_row(row, quoted ? text.substr(1, text.size() - 2) : text);
    }
}

/// Makes each space an empty cell. Editors strip those at the end of a line, so lines of unequal
/// lengths are completed to a square.
void let_spaces_be_cells(Table& table) {
    const auto differs = [&](std::string_view text) { return text.size() != table.text(0).size(); };
    const auto passes_side = [&](std::string_view text) {
        return std::cmp_greater(text.find_last_not_of(' ') + 1, table.rows());
    };
    table.separator = by_characters;
    if (rows_where(table, differs) > 0 && rows_where(table, passes_side) == 0) {
        table.padded = true;
        table.most_columns = table.rows();
    }
}

/// True if the rows have a usual mark for an empty cell, or a third symbol.
bool has_other_blank(const Table& table) {
    const std::string all = table.joined(' ');
    Cells signs = cut(all, by_characters);
    std::erase(signs, " ");
    return has_any(all, ".-_?*\t") || count_different(signs) > 2;
}

/// A space is an empty cell only in rows that have no other mark for one.
Result<void> settle_spaces(Table& table, std::optional<Spaces> asked) {
    const auto has_space = [](std::string_view text) { return contains(text, ' '); };
    if (asked == Spaces::empty) {
        let_spaces_be_cells(table);
        return {};
    }
    if (asked || rows_where(table, has_space) == 0 || has_other_blank(table)) {
        let_spaces_separate(table);
        return {};
    }
    Table spaced = table;
    let_spaces_be_cells(spaced);
    let_spaces_separate(table);
    const Size separated = rectangle_of(table, most_cells).value_or(Size{});
    const Size blanks = rectangle_of(spaced, most_cells).value_or(Size{});
    const auto has_long_word = [](std::string_view text) {
        const Cells words = words_of(text);
        return std::any_of(words.begin(), words.end(),
                           [](std::string_view word) { return character_count(word) > 1; });
    };
    const bool is_grid =
        separated.columns > 1 && (table.separator == by_spaces ? rows_where(table, has_long_word)
                                                               : rows_where(table, has_space)) == 0;
    if (is_grid && blanks.columns == table.rows() && separated.columns != table.rows()) {
        return fail(Message("binero.file.spaces"), spaced.place(0));
    }
    // Single spaces between all the cells are separators, even if some row is wrong.
    const auto is_regular = [](std::string_view text) {
        const std::size_t words = words_of(text).size();
        return words > 1 && words * 2 == trim(text).size() + 1;
    };
    if (!is_grid && rows_where(table, is_regular) < table.rows()) {
        table = std::move(spaced);
    }
    return {};
}

/// Empty rows and columns at the edge are cells, unless the grid needs to lose them all.
void settle_edges(Table& table) {
    const bool has_size = table.size_line.number != 0;
    const auto is_expected = [&](Size size) {
        return has_size ? announces(table, size) : size.rows == size.columns;
    };
    const bool fits = is_expected({table.rows(), table.width(0)});
    // One empty row and one empty column leave a square too, but with an odd side.
    if (table.separator == by_list || (fits && (has_size || table.rows() % 2 == 0))) {
        return;
    }
    Table inner = table;
    drop_margins(inner);
    const Result<Size> whole = rectangle_of(table, most_cells);
    const Result<Size> kept = rectangle_of(inner, most_cells);
    if (!kept || whole == *kept) {
        return;
    }
    if (!(fits && whole) && is_expected(*kept)) {
        const Message dropped = Message("binero.file.edges_dropped").with("size", size_text(*kept));
        inner.warnings.push_back(table.about(dropped));
        table = std::move(inner);
    } else if (whole && whole->rows > 1 &&
               (!fits || (kept->rows < whole->rows && kept->columns < whole->columns))) {
        table.warn(Message("binero.file.edges_kept").with("size", size_text(*whole)));
    }
}

/// The title that may be a row which a grid lacks, if there is one.
const Line* skipped_row(const Table& table, Size size) {
    // Four cells are more often a row than a whole grid.
    if (table.size_line.number != 0 || (size.rows == 1 && size.columns != 4)) {
        return nullptr;
    }
    if (table.below.number != 0 && size.rows < size.columns) {
        return &table.below;
    }
    return table.above.number != 0 && size.rows + 1 == size.columns ? &table.above : nullptr;
}

Result<Board> with_its_shape(Board board, Table& table) {
    if (const Line* const title = skipped_row(table, board.size())) {
        return fail(quoting("table.title_or_row", *title));
    }
    for (int side = 2; board.rows() == 1 && side <= limits::binero_side; ++side) {
        if (side * side == board.columns()) {
            board = Board({side, side}, std::vector(board.cells().begin(), board.cells().end()));
        }
    }
    if (const Result<void> sides = check_sides(board.size(), 2, limits::binero_side); !sides) {
        return fail(sides.error().message, table.place(0));
    }
    // An underline may have been taken for a row, or two grids for one.
    if (board.rows() != board.columns() && table.separator != by_list && table.attributes.empty() &&
        table.size_line.number == 0) {
        table.warn(Message("binero.file.not_square").with("size", size_text(board.size())));
    }
    return check_size_line(table, board.size(), true).map([&board] { return std::move(board); });
}

/// True for other programs' lines of `row column digit`, under a line or two of counts.
bool is_list_of_clues(const Table& table) {
    const auto is_clue = [](std::string_view text) {
        const Cells words = marelle::cells_of(text, separator_of(text));
        return words.size() == 3 && to_integer(words[0]) && to_integer(words[1]) &&
               is_cell_text(words[2]);
    };
    return rows_where(table, is_clue) >= std::max(table.rows() - 2, 2);
}

}  // namespace

Result<Board> read_board(Table& table, const ReadOptions& options) {
    if (table.is_loose() && table.first_column == 0) {
        if (const Result<void> settled = settle_spaces(table, options.spaces); !settled) {
            return fail(settled.error());
        }
    }
    settle_edges(table);
    // A whole grid may be on one line, but that is not the limit that users know.
    const bool is_one_line = table.rows() == 1 && table.width(0) <= most_cells;
    const auto symbols =
        symbols_of(table, is_one_line ? most_cells : limits::binero_side, no_value);
    Result<Board> board =
        symbols ? board_of(*symbols, table, options.digits) : fail(symbols.error());
    board = board ? with_its_shape(std::move(*board), table) : board;
    if (!board && is_list_of_clues(table)) {
        return fail(table.about(Message("binero.file.clue_list")));
    }
    return board;
}

}  // namespace marelle::binero
