#include "games/binero/files/file.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "games/binero/files/parts.hpp"
#include "games/binero/rules/game.hpp"
#include "games/binero/rules/limits.hpp"
#include "play/code_list.hpp"
#include "reading/reader.hpp"

namespace marelle::binero {
namespace {

/// In a title or a comment above the rows, this drops rule 3.
constexpr std::string_view variant_mark = "allow-duplicates";

Result<Puzzle> puzzle_of(Table& table, const ReadOptions& options) {
    if (table.separator == by_diagram) {
        return read_diagram(table, options);
    }
    if (table.is_loose() && is_unruly_id(table.text(0))) {
        return read_unruly_id(table);
    }
    const bool marked = table.notes.find(variant_mark) != std::string::npos;
    return read_board(table, options).and_then([&](Board clues) {
        const bool allow_duplicates = marked || flag_of(table, "allow_duplicates");
        return with_listed_signs({std::move(clues), allow_duplicates, label_of(table)}, table);
    });
}

/// Whether the lines are the rows of one grid or a puzzle each; nothing if both make sense.
std::optional<LongLines> arrangement_of(const Table& table, const ReadOptions& options,
                                        const Dialect& dialect) {
    int one_liners = 0;
    for (int row = 0; row < table.rows() && table.is_loose(); ++row) {
        const Alone line = dialect.alone(table.text(row));
        if (line == Alone::yes) {
            return LongLines::lines;
        }
        one_liners += line == Alone::maybe ? 1 : 0;
    }
    if (table.is_loose() && options.long_lines) {
        return options.long_lines;
    }
    if (2 * one_liners < table.rows() || std::ssize(trim(table.text(0))) == table.rows() ||
        !table.attributes.empty() || table.size_line.number != 0) {
        return LongLines::grid;
    }
    // With fewer than 7 rows, rule 3 leaves at most 14 different columns.
    constexpr int fewest_rows = 7;
    if (table.rows() < fewest_rows || table.rows() > limits::binero_side) {
        return LongLines::lines;
    }
    const auto keeps_the_rules = [&options](Table rows) {
        const Result<Puzzle> puzzle = puzzle_of(rows, options);
        return puzzle &&
               find_violations(puzzle->clues, puzzle->allow_duplicates || options.allow_duplicates)
                   .empty();
    };
    for (int row = 0; row < table.rows(); ++row) {
        if (!keeps_the_rules(table.part(row, 1))) {
            return LongLines::grid;
        }
    }
    return keeps_the_rules(table) ? std::nullopt : std::optional(LongLines::lines);
}

/// Grids are usually square, so a table may prove to be several.
Result<void> read_grids(Input& input, const ReadOptions& options, const Sink<Puzzle>& sink) {
    const Dialect dialect = dialect_of(options);
    const TableSink take =
        reading_each(sink, [&](Table& grid) { return puzzle_of(grid, options); });
    return read_tables(input, dialect, [&](Table& table) {
        const auto arrangement =
            table.fault ? LongLines::grid : arrangement_of(table, options, dialect);
        if (!arrangement) {
            table.fault = {Message("binero.file.layout"), table.place(0)};
        }
        std::vector<Table> parts = table.fault ? std::vector<Table>() : stacked_grids(table);
        for (int row = 0; arrangement == LongLines::lines && row < table.rows(); ++row) {
            parts.push_back(table.part(row, 1));
        }
        if (parts.empty()) {
            return take(table);
        }
        parts.front().warnings = std::move(table.warnings);
        return std::all_of(parts.begin(), parts.end(), take);
    });
}

}  // namespace

Reader<Puzzle> reader(const ReadOptions& options) {
    return [options](Input& input, const Sink<Puzzle>& sink) {
        const Sink<Puzzle> as_asked =
            passing_to<Puzzle>(sink, [&](Puzzle puzzle) -> Result<Puzzle> {
                return options.allow_duplicates ? allowing_duplicates(std::move(puzzle))
                                                : std::move(puzzle);
            });
        return holds_codes(input.head()) ? read_codes<Game>(input, as_asked)
                                         : read_grids(input, options, as_asked);
    };
}

Result<Puzzle> read(std::string_view content, const ReadOptions& options) {
    return first_in(content, reader(options)).value;
}

std::vector<Found<Puzzle>> read_all(std::string_view content, const ReadOptions& options) {
    return find_in(content, reader(options));
}

std::string write(const Puzzle& puzzle) {
    std::string text;
    if (puzzle.allow_duplicates && puzzle.signs.empty()) {
        text.append("# ").append(variant_mark).push_back('\n');
    }
    const Size size = puzzle.clues.size();
    if (size.rows != size.columns) {
        text += std::to_string(size.rows) + "x" + std::to_string(size.columns) + "\n";
    }
    const std::vector<std::string> rows = to_rows(puzzle.clues);
    if (!puzzle.signs.empty()) {
        Grid<std::string> cells(size);
        for (const Position cell : cells.positions()) {
            cells[cell] = rows[cell.row][cell.column];
        }
        return text + diagram_of(cells, puzzle.signs);
    }
    for (const std::string& row : rows) {
        text.append(row).push_back('\n');
    }
    return text;
}

}  // namespace marelle::binero
