// Grids drawn with their signs. In a row, a sign stands between two cells. On a line between two
// rows, it stands under one cell and above another. A frame may surround the cells:
//
//     0 = .   .          +---+---+---+
//             x          | 0 = . | . |
//     .   1   .          +---+---+-x-+
//                        | . | 1 | . |
//                        +---+---+---+

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "base/words.hpp"
#include "games/binero/files/file.hpp"
#include "games/binero/files/parts.hpp"
#include "games/binero/files/strokes.hpp"
#include "games/binero/rules/cells.hpp"
#include "games/binero/rules/limits.hpp"
#include "reading/rows/lines.hpp"

namespace marelle::binero {
namespace {

using Strokes = std::vector<Stroke>;

/// The cells as they are written, and the signs between them.
struct Drawn {
    std::vector<Strokes> rows;
    std::vector<Sign> signs;
};

Error about(const Stroke& sign, SentenceKey key) {
    return {quoting(key, sign.text), sign.place};
}

/// The rank of the first of `strokes` that is not left of `x`.
int rank_from(const Strokes& strokes, int x) {
    const auto is_left = [x](const Stroke& each) { return each.x < x; };
    const auto found = std::partition_point(strokes.begin(), strokes.end(), is_left);
    return static_cast<int>(found - strokes.begin());
}

/// The column of the cells that `sign` stands between, on a `line` between two rows.
std::optional<int> column_of(const Stroke& sign, const StrokeLine& line, const Strokes& above,
                             const Strokes& below) {
    const auto width = static_cast<int>(above.size());
    // Corners tell the column, even once a mailer has squeezed the spaces.
    if (line.count('+') == width + 1) {
        const auto is_left_corner = [&sign](const Stroke& each) {
            return each.is('+') && each.x < sign.x;
        };
        const auto corners =
            std::count_if(line.strokes.begin(), line.strokes.end(), is_left_corner);
        const int column = static_cast<int>(corners) - 1;
        return column >= 0 && column < width ? std::optional(column) : std::nullopt;
    }
    const int column = rank_from(above, sign.x);
    const bool lines_up = column < width && above[column].x == sign.x && below[column].x == sign.x;
    return lines_up ? std::optional(column) : std::nullopt;
}

/// The sign that `stroke` draws on a `line` that has `rows_above` it.
Result<Sign> sign_at(const Stroke& stroke, const StrokeLine& line, int rows_above,
                     const std::vector<Strokes>& rows) {
    const bool same = stroke.text == "=";
    if (line.band == Band::row) {
        const Strokes& cells = rows[rows_above];
        const int right = rank_from(cells, stroke.x);
        const auto is_beside = [&](int cell) {
            const auto [from, to] = std::minmax(cells[cell].x, stroke.x);
            return rank_from(line.strokes, to) == rank_from(line.strokes, from + 1);
        };
        if (right == 0 || right == std::ssize(cells) || !is_beside(right - 1) ||
            !is_beside(right)) {
            return fail(about(stroke, "binero.file.sign_in_row"));
        }
        return Sign{{rows_above, right - 1}, {rows_above, right}, same};
    }
    const bool is_inside = rows_above > 0 && rows_above < std::ssize(rows);
    const std::optional<int> column =
        is_inside ? column_of(stroke, line, rows[rows_above - 1], rows[rows_above]) : std::nullopt;
    if (!column) {
        return fail(about(stroke, "binero.file.sign_in_column"));
    }
    return Sign{{rows_above - 1, *column}, {rows_above, *column}, same};
}

/// Adds the signs of the lines of one `band`.
Result<void> add_signs(Drawn& drawn, const std::vector<StrokeLine>& lines, Band band) {
    std::set<std::pair<Position, Position>> taken;
    int rows_above = 0;
    for (const StrokeLine& line : lines) {
        for (const Stroke& stroke : line.strokes) {
            if (line.band != band || !stroke.is_sign()) {
                continue;
            }
            const Result<Sign> sign = sign_at(stroke, line, rows_above, drawn.rows);
            if (!sign) {
                return fail(sign.error());
            }
            if (!taken.emplace(sign->first, sign->second).second) {
                return fail(about_sign("binero.sign.twice", *sign), stroke.place);
            }
            drawn.signs.push_back(*sign);
        }
        rows_above += line.band == Band::row ? 1 : 0;
    }
    return {};
}

/// The cells as a list, in which each remembers its place.
Table table_of(const std::vector<Strokes>& rows) {
    Table table;
    table.separator = by_list;
    for (const Strokes& cells : rows) {
        std::string text;
        for (int rank = 0; const Stroke& cell : cells) {
            text.append(rank > 0 ? 1 : 0, by_list).append(cell.text);
            table.odd_cells.push_back({cells.front().place, rank++, cell.place});
        }
        table.add_row(text, cells.front().place);
    }
    return table;
}

Result<Drawn> drawn_in(const std::vector<StrokeLine>& lines) {
    Drawn drawn;
    for (const StrokeLine& line : lines) {
        if (line.band == Band::row && drawn.rows.emplace_back(line.cells()).empty()) {
            return fail(Message("table.empty"), line.strokes.front().place);
        }
    }
    return add_signs(drawn, lines, Band::row)
        .and_then([&drawn] { return rectangle_of(table_of(drawn.rows), limits::binero_side); })
        .and_then([&](Size /*size*/) { return add_signs(drawn, lines, Band::between); })
        .map([&drawn] { return std::move(drawn); });
}

/// Mailers and forums strip the spaces that start a line, which moves its signs to the left. Gives
/// the first sign that may have moved so, unless a line between two rows still has its margin.
std::optional<Stroke> sign_in_doubt(const std::vector<StrokeLine>& lines, const Table& table,
                                    const Drawn& drawn) {
    std::optional<Stroke> doubt;
    int rows_above = 0;
    for (int rank = 0; const StrokeLine& line : lines) {
        // A frame, or a spreadsheet's separators, keep a sign in its place.
        const bool is_placed = has_any(table.text(rank++), "+-|;,");
        if (line.band == Band::between && !is_placed) {
            if (line.strokes.front().x > 0) {
                return std::nullopt;
            }
            if (!doubt && line.strokes.back().x < drawn.rows[rows_above].back().x) {
                doubt = line.strokes.front();
            }
        }
        rows_above += line.band == Band::row ? 1 : 0;
    }
    return doubt;
}

bool has_sign_in(std::string_view line) {
    // Crosses with nothing around them are the empty cells of a plain row.
    const bool may_have = contains(line, '=') || (has_any(line, "xX\xC3") &&
                                                  (line.size() <= 2 || has_any(line, " \t;,|-")));
    const StrokeLine strokes = may_have ? strokes_of(line) : StrokeLine();
    return strokes.band != Band::other && strokes.has_sign();
}

bool goes_on(std::span<const Line> lines, std::string_view text) {
    const StrokeLine next = strokes_of(text);
    if (lines.empty() || next.band == Band::other || next.band == Band::row) {
        return next.band != Band::other;
    }
    if (next.band == Band::between) {
        return next.count('+') == 0 || !contains(without_comment(lines.back().text), '+');
    }
    const StrokeLine last = strokes_of(lines.back().text);
    // An empty line has no sign, until the grid is square or its frame is closed.
    const auto is_row = [](const Line& each) { return strokes_of(each.text).band == Band::row; };
    return last.band == Band::row &&
           std::count_if(lines.begin(), lines.end(), is_row) < std::ssize(last.cells());
}

/// What tells signs from the `x` that a plain grid has for an empty cell, or for a digit.
struct Evidence {
    int rows = 0;
    /// The symbols of the cells, and the numbers of cells and signs on a line.
    std::set<std::string_view> symbols;
    std::set<std::ptrdiff_t> lengths;
    bool has_equals = false;
    bool has_sign_in_frame = false;

    void add(const StrokeLine& line) {
        if (line.band == Band::blank) {
            return;
        }
        const bool is_row = line.band == Band::row;
        rows += is_row ? 1 : 0;
        for (const Stroke& cell : is_row ? line.cells() : Strokes()) {
            symbols.insert(cell.text);
        }
        lengths.insert(std::ssize(line.strokes) - line.count('|'));
        has_equals = has_equals || (line.count('=') > 0 && (is_row || line.count('-') == 0));
        has_sign_in_frame =
            has_sign_in_frame || (!is_row && line.count('+') > 0 && line.has_sign());
    }
};

bool is_diagram(std::span<const Line> texts) {
    // An equals sign in a frame can be nothing else, and that is how Marelle writes its own grids.
    const auto has_framed_equals = [](const Line& line) {
        return line.text.starts_with("+-") && line.text.find("-=-") != std::string::npos;
    };
    const auto is_boxed = [](const Line& line) { return line.text.starts_with('|'); };
    if (std::any_of(texts.begin(), texts.end(), has_framed_equals) &&
        std::count_if(texts.begin(), texts.end(), is_boxed) >= 2) {
        return true;
    }
    std::vector<StrokeLine> lines;
    Evidence seen;
    for (const Line& line : texts) {
        seen.add(lines.emplace_back(strokes_of(line.text)));
    }
    if (seen.rows < 2) {
        return false;
    }
    const bool is_uneven = seen.lengths.size() > 1;
    if (drawn_in(lines)) {
        return seen.has_equals || is_uneven || seen.symbols.size() > 2;
    }
    const bool has_own_blank =
        seen.symbols.contains(".") && seen.symbols.contains("0") && seen.symbols.contains("1");
    return seen.has_sign_in_frame || (is_uneven && (seen.has_equals || has_own_blank));
}

}  // namespace

Diagrams diagrams_of_signs() {
    return {.has_mark = has_sign_in, .goes_on = goes_on, .is_one = is_diagram};
}

Result<Puzzle> read_diagram(Table& table, const ReadOptions& options) {
    std::vector<StrokeLine> lines;
    for (int row = 0; row < table.rows(); ++row) {
        lines.push_back(strokes_of(table.text(row), table.place(row).line));
    }
    return drawn_in(lines).and_then([&](Drawn drawn) {
        Table cells = table_of(drawn.rows);
        cells.size_line = table.size_line;
        Result<Board> clues = read_board(cells, options);
        if (clues && clues->rows() != clues->columns() && table.size_line.number == 0) {
            cells.warn(Message("binero.file.not_square").with("size", size_text(clues->size())));
        }
        if (const std::optional<Stroke> sign = sign_in_doubt(lines, table, drawn)) {
            cells.warnings.push_back(about(*sign, "binero.file.sign_moved"));
        }
        table.warnings.insert(table.warnings.end(), cells.warnings.begin(), cells.warnings.end());
        return std::move(clues).map([&drawn](Board board) {
            return Puzzle{std::move(board), true, {}, in_reading_order(std::move(drawn.signs))};
        });
    });
}

std::string diagram_of(const Grid<std::string>& cells, const std::vector<Sign>& signs) {
    // What stands right of each cell, and under it.
    Grid<std::pair<char, char>> sides(cells.size(), {'|', '-'});
    for (const Sign& sign : signs) {
        auto& [right, under] = sides[sign.first];
        (sign.first.row == sign.second.row ? right : under) = sign.same ? '=' : 'x';
    }
    std::string text = "+";
    for (int column = 0; column < cells.columns(); ++column) {
        text += "---+";
    }
    for (int row = 0; row < cells.rows(); ++row) {
        std::string rule = "\n+";
        text += "\n|";
        for (int column = 0; column < cells.columns(); ++column) {
            const auto [right, under] = sides[{row, column}];
            text.append(" ").append(cells[{row, column}]).append({' ', right});
            rule += {'-', under, '-', '+'};
        }
        text += rule;
    }
    return text + '\n';
}

}  // namespace marelle::binero
