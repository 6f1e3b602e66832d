#include "games/binero/files/file.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/binero/files/file_cells.hpp"
#include "games/binero/files/unruly.hpp"
#include "games/binero/rules/game.hpp"
#include "games/binero/rules/limits.hpp"
#include "play/code_list.hpp"
#include "reading/reader.hpp"

namespace marelle::binero {
namespace {

/// In a title or a comment above the rows, this drops rule 3.
constexpr std::string_view variant_mark = "allow-duplicates";

bool is_one_liner(std::string_view line) {
    line = trim(line);
    std::size_t side = 4;
    while (side * side < line.size()) {
        ++side;
    }
    return (side * side == line.size() && made_of(line, cell_marks)) || is_unruly_id(line);
}

bool is_row_of_spaces(std::string_view blank, std::string_view beside) {
    return blank.size() == beside.size() && made_of(beside, "01 ");
}

Puzzle as_asked(Puzzle puzzle, const ReadOptions& options) {
    return options.allow_duplicates ? allowing_duplicates(std::move(puzzle)) : std::move(puzzle);
}

Found<Puzzle> read_whole_table(const Table& table, const ReadOptions& options) {
    Found<Puzzle> found{table.name};
    if (table.layout == Layout::lines && is_unruly_id(table.at(0, 0).text)) {
        found.value = read_unruly_id(table.at(0, 0));
    } else {
        found.value = read_board(table, options, found.warnings).map([&table](Board clues) {
            const bool marked = table.around.text.find(variant_mark) != std::string::npos;
            return Puzzle{std::move(clues), marked || flag_of(table, "allow_duplicates"),
                          label_of(table)};
        });
    }
    found.value = std::move(found.value).map([&options](Puzzle puzzle) {
        return as_asked(std::move(puzzle), options);
    });
    return found;
}

Found<Puzzle> read_one_line(const Table& lines, int row, const ReadOptions& options) {
    return read_whole_table(lines.part(row, 1), options);
}

bool keeps_the_rules(const Found<Puzzle>& found) {
    return found.value &&
           find_violations(found.value->clues, found.value->allow_duplicates).empty();
}

/// Whether the table's lines are the rows of one grid or a puzzle each; nothing if both make sense.
std::optional<LongLines> arrangement_of(const Table& table, const ReadOptions& options) {
    if (table.layout != Layout::lines || table.rows() == 1) {
        return LongLines::grid;
    }
    int one_liners = 0;
    for (int row = 0; row < table.rows(); ++row) {
        if (is_unruly_id(table.at(row, 0).text)) {
            return LongLines::lines;
        }
        one_liners += is_one_liner(table.at(row, 0).text) ? 1 : 0;
    }
    const auto width = static_cast<int>(trim(table.at(0, 0).text).size());
    if (options.long_lines) {
        return options.long_lines;
    }
    if (one_liners * 2 < table.rows() || width == table.rows() || !table.attributes.empty()) {
        return LongLines::grid;
    }
    // With fewer than 7 rows, rule 3 leaves at most 14 different columns.
    constexpr int fewest_rows = 7;
    if (table.rows() < fewest_rows || width > limits::binero_side) {
        return LongLines::lines;
    }
    bool lines_hold = true;
    for (int row = 0; row < table.rows(); ++row) {
        lines_hold = lines_hold && keeps_the_rules(read_one_line(table, row, options));
    }
    if (!lines_hold) {
        return LongLines::grid;
    }
    return keeps_the_rules(read_whole_table(table, options)) ? std::nullopt
                                                             : std::optional(LongLines::lines);
}

/// The square grids of a spreadsheet that has them one under the other, with empty rows between.
std::vector<Table> stacked_grids(const Table& table) {
    constexpr int smallest = 4;
    if (table.layout != Layout::fields || table.rows() <= 2 * smallest ||
        table.rows() <= table.width(0) || table.attributes.contains("size")) {
        return {};
    }
    const Table inner = without_empty_edges(table);
    const int side = inner.rows() == 0 ? 0 : inner.width(0);
    for (int gap = 1; gap <= 3 && side >= smallest; ++gap) {
        bool fits = inner.rows() > side && (inner.rows() + gap) % (side + gap) == 0;
        std::vector<Table> grids;
        for (int top = 0; fits && top < inner.rows(); top += side + gap) {
            fits = top == 0 || without_empty_edges(inner.part(top - gap, gap)).rows() == 0;
            grids.push_back(inner.part(top, side));
        }
        if (fits) {
            return grids;
        }
    }
    return {};
}

bool hand_over(Found<Table> table, const ReadOptions& options, const Sink<Puzzle>& sink) {
    if (!table.value) {
        return sink({table.name, fail(table.value.error())});
    }
    if (const std::vector<Table> grids = stacked_grids(*table.value); !grids.empty()) {
        return std::all_of(grids.begin(), grids.end(), [&](const Table& grid) {
            return sink(read_whole_table(grid, options));
        });
    }
    const std::optional<LongLines> arrangement = arrangement_of(*table.value, options);
    if (!arrangement) {
        return sink({table.name, fail(Message("binero.file.layout"), table.value->row_place(0))});
    }
    if (arrangement == LongLines::grid) {
        Found<Puzzle> found = read_whole_table(*table.value, options);
        found.warnings.insert(found.warnings.begin(), table.warnings.begin(), table.warnings.end());
        return sink(std::move(found));
    }
    bool goes_on = true;
    for (int row = 0; goes_on && row < table.value->rows(); ++row) {
        goes_on = sink(read_one_line(*table.value, row, options));
    }
    return goes_on;
}

constexpr Dialect binero_dialect{.grid_key = "rows",
                                 .marks = cell_marks,
                                 .max_rows = limits::binero_side,
                                 .is_cell = is_cell_text,
                                 .is_blank_row = is_row_of_spaces,
                                 .is_one_liner = is_one_liner,
                                 .square = true};

}  // namespace

Reader<Puzzle> reader(const ReadOptions& options) {
    return [options](Input& input, const Sink<Puzzle>& sink) {
        if (holds_codes(input.head())) {
            const auto adapt = [&options](Puzzle puzzle) -> Result<Puzzle> {
                return as_asked(std::move(puzzle), options);
            };
            return read_codes<Game>(input, passing_to<Puzzle>(sink, adapt));
        }
        return read_tables(input, binero_dialect, [&](Found<Table> table) {
            return hand_over(std::move(table), options, sink);
        });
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
