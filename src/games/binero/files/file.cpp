#include "games/binero/files/file.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "games/binero/files/board.hpp"
#include "games/binero/files/dialect.hpp"
#include "games/binero/files/unruly.hpp"
#include "games/binero/rules/game.hpp"
#include "games/binero/rules/limits.hpp"
#include "play/code_list.hpp"
#include "reading/reader.hpp"

namespace marelle::binero {
namespace {

/// In a title or a comment above the rows, this drops rule 3.
constexpr std::string_view variant_mark = "allow-duplicates";

Puzzle as_asked(Puzzle puzzle, const ReadOptions& options) {
    return options.allow_duplicates ? allowing_duplicates(std::move(puzzle)) : std::move(puzzle);
}

/// Turns tables into puzzles. Grids are usually square, so a table may prove to be several.
class GridReader {
public:
    GridReader(const ReadOptions& options, const Sink<Puzzle>& sink)
        : options_(options), sink_(sink) {}

    Result<void> read(Input& input) {
        return read_tables(input, dialect_, std::bind_front(&GridReader::take, this));
    }

private:
    Found<Puzzle> puzzle_of(const Table& table, std::vector<Error> warnings = {}) const {
        Found<Puzzle> found{table.name, {}, std::move(warnings)};
        if (table.is_loose() && is_unruly_id(table.text(0))) {
            found.value = read_unruly_id(table.text(0), table.place(0));
        } else {
            const bool marked = table.notes.find(variant_mark) != std::string::npos;
            found.value = read_board(table, options_, found.warnings).map([&](Board clues) {
                return Puzzle{std::move(clues), marked || flag_of(table, "allow_duplicates"),
                              label_of(table)};
            });
        }
        if (found.value) {
            *found.value = as_asked(std::move(*found.value), options_);
        }
        return found;
    }

    bool keeps_the_rules(const Table& table) const {
        const Result<Puzzle> puzzle = puzzle_of(table).value;
        return puzzle && find_violations(puzzle->clues, puzzle->allow_duplicates).empty();
    }

    /// Whether the lines are the rows of one grid or a puzzle each; nothing if both make sense.
    std::optional<LongLines> arrangement_of(const Table& table) const {
        int one_liners = 0;
        for (int row = 0; row < table.rows() && table.is_loose(); ++row) {
            const Alone line = dialect_.alone(table.text(row));
            if (line == Alone::yes) {
                return LongLines::lines;
            }
            one_liners += line == Alone::maybe ? 1 : 0;
        }
        if (table.is_loose() && options_.long_lines) {
            return options_.long_lines;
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
        for (int row = 0; row < table.rows(); ++row) {
            if (!keeps_the_rules(table.part(row, 1))) {
                return LongLines::grid;
            }
        }
        return keeps_the_rules(table) ? std::nullopt : std::optional(LongLines::lines);
    }

    bool take(Found<Table> table) {
        if (!table.value) {
            return sink_({table.name, fail(table.value.error())});
        }
        Table& rows = *table.value;
        rows.name = table.name;
        const std::optional<LongLines> arrangement = arrangement_of(rows);
        if (!arrangement) {
            return sink_({table.name, fail(Message("binero.file.layout"), rows.place(0))});
        }
        std::vector<Table> parts = stacked_grids(rows);
        for (int row = 0; arrangement == LongLines::lines && row < rows.rows(); ++row) {
            parts.push_back(rows.part(row, 1));
        }
        const auto hand_over = [&](const Table& part) {
            return sink_(puzzle_of(part, std::exchange(table.warnings, {})));
        };
        return parts.empty() ? hand_over(rows) : std::all_of(parts.begin(), parts.end(), hand_over);
    }

    const ReadOptions& options_;
    const Sink<Puzzle>& sink_;
    const Dialect dialect_ = dialect_of(options_);
};

}  // namespace

Reader<Puzzle> reader(const ReadOptions& options) {
    return [options](Input& input, const Sink<Puzzle>& sink) {
        if (holds_codes(input.head())) {
            const auto adapt = [&options](Puzzle puzzle) -> Result<Puzzle> {
                return as_asked(std::move(puzzle), options);
            };
            return read_codes<Game>(input, passing_to<Puzzle>(sink, adapt));
        }
        return GridReader(options, sink).read(input);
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
    if (puzzle.allow_duplicates) {
        text.append("# ").append(variant_mark).push_back('\n');
    }
    const Size size = puzzle.clues.size();
    if (size.rows != size.columns) {
        text += std::to_string(size.rows) + "x" + std::to_string(size.columns) + "\n";
    }
    for (const std::string& row : to_rows(puzzle.clues)) {
        text.append(row).push_back('\n');
    }
    return text;
}

}  // namespace marelle::binero
