#pragma once

#include <span>

#include "reading/found.hpp"
#include "reading/table.hpp"

namespace marelle {

/// Whether a line is a whole puzzle.
enum class Alone { no, maybe, yes };

/// How to find a game's grids that have marks between their cells. Their first lines may look like
/// plain rows, and their marks like cells, so each is judged whole.
struct Diagrams {
    /// True for a line that may have such a mark. Null in a game that has none.
    bool (*has_mark)(std::string_view line) = nullptr;
    /// True if `next` may follow `lines` in one diagram; or be in one at all, if there are none.
    bool (*goes_on)(std::span<const Line> lines, std::string_view next) = nullptr;
    /// True if `lines` are a diagram, even a faulty one, rather than plain rows.
    bool (*is_one)(std::span<const Line> lines) = nullptr;
};

/// What the shared readers ask a game, to tell its rows from titles and from code.
struct Dialect {
    /// The key of the grid in the JSON object that the game's `generate` prints.
    std::string_view grid_key;
    /// The other keys of such an object that change the puzzle, with spaces between them.
    std::string_view keys;
    /// The one among them whose value is a list of objects, if any.
    std::string_view records_key;
    /// The characters that are cells in a row written without separators.
    std::string marks;
    /// The most rows that a puzzle's text can have.
    int max_rows = 0;
    /// Grids are usually square, which tells where one ends.
    bool is_square = false;
    /// A puzzle shows where it ends, so that the game can tell two of one height from two halves.
    bool has_border = false;
    /// True for a text that is one cell, which may be the empty text.
    bool (*is_cell)(std::string_view text) = nullptr;

    /// True for a line of a drawing, which has no comment, frame or heading.
    bool (*draws)(std::string_view line) = [](std::string_view) { return false; };
    /// True if `blank`, a line of spaces or separators, is a row when it lies beside `row`.
    bool (*is_blank_row)(std::string_view blank, std::string_view row) =
        [](std::string_view, std::string_view) { return false; };
    /// Whether a line is a whole puzzle.
    std::function<Alone(std::string_view line)> alone = [](std::string_view) { return Alone::no; };
    /// True if the strings of a list are whole rows although each could be a cell. A `nested` list
    /// lies in another.
    bool (*are_rows)(const Cells& strings, bool nested) = [](const Cells&, bool) { return false; };
    /// True for a table that is only decoration, or other data, and is left out.
    bool (*is_no_puzzle)(const Table& table) = [](const Table&) { return false; };
    /// Rewrites a plain line that is not ASCII, before its punctuation is made plain.
    void (*tidy)(std::string& line) = [](std::string&) {};
    Diagrams diagrams;
};

/// Hands each table of a file to `sink` as soon as it has arrived, whether the file is a program or
/// plain rows. Titles, comments and code are left out; code is never run. Fails if the file cannot
/// be read to its end, or holds no table.
Result<void> read_tables(Input& input, const Dialect& dialect, const TableSink& sink);

/// Hands `sink` what `read_one(table) -> Result<T>` makes of each table, with its warnings.
template <class T, class ReadOne>
TableSink reading_each(const Sink<T>& sink, ReadOne read_one) {
    return [&sink, read_one](Table& table) {
        Result<T> value = table.fault ? fail(*table.fault) : read_one(table);
        return sink({std::move(table.name), std::move(value), std::move(table.warnings)});
    };
}

}  // namespace marelle
