// Drawings whose walls run between posts, as in micromouse contests. Cells may have any width.

#include <algorithm>
#include <map>
#include <numeric>

#include "games/maze/files/formats.hpp"
#include "games/maze/rules/sides.hpp"
#include "reading/boxes.hpp"

namespace marelle::maze {
namespace {

constexpr std::string_view post_signs = "+oO.*";

/// The ASCII sign that a symbol stands for.
char plain_sign(const Symbol& symbol) {
    if (symbol.text == "·" || symbol.text == "∙") {
        return '.';
    }
    return symbol.text.empty() ? ' ' : plain_boxes(symbol.text).front();
}

/// The columns of the posts, which the first line gives. But it need not show those that no wall
/// meets: then they are evenly spaced, at the widest step that falls on all that the drawing shows.
std::vector<int> posts_of(const Grid<char>& signs, bool in_boxes) {
    const std::string_view top(signs.row(0).data(), signs.row(0).size());
    const char post = in_boxes ? '+' : trim(top).front();
    std::vector<int> shown;
    std::vector<int> on_top;
    for (int column = 0; column < signs.columns() && contains(post_signs, post); ++column) {
        bool has_post = top[column] == post;
        if (has_post) {
            on_top.push_back(column);
        }
        // A few lines are enough to see the step.
        for (int row = 2; row < std::min(signs.rows(), 64) && !has_post; row += 2) {
            has_post = signs[{row, column}] == post;
        }
        if (has_post) {
            shown.push_back(column);
        }
    }
    int step = 0;
    for (const int column : shown) {
        step = std::gcd(step, column - shown.front());
    }
    if (step < 2 || (!in_boxes && shown == on_top)) {
        return on_top;
    }
    std::vector<int> even;
    for (int column = shown.front(); column <= shown.back(); column += step) {
        even.push_back(column);
    }
    return even;
}

/// Where the walls and the cells of a drawing lie.
struct Lattice {
    Grid<char> signs;
    std::vector<int> posts;
    /// 1 in a box drawing with no lines of cells, where the arms of the posts show the uprights.
    int lines_per_row = 2;

    std::string_view line(int row) const { return {signs.row(row).data(), signs.row(row).size()}; }
    Size size() const {
        return {(signs.rows() - 1) / lines_per_row, static_cast<int>(posts.size()) - 1};
    }
};

/// Finds the lattice, and warns where the bottom wall of a drawing lies on the top wall of another.
Lattice lattice_of(const SymbolGrid& symbols, Table& table) {
    const bool in_boxes = has_boxes(table.text(0));
    Lattice lattice{symbols.map(plain_sign)};
    lattice.posts = posts_of(lattice.signs, in_boxes);
    const auto is_ruled = [&lattice](int row) { return has_any(lattice.line(row), "+-"); };
    const auto goes_down = [](std::string_view sign) { return (arms_of(sign) & arm_down) != 0; };
    int ruled = 0;
    for (int row = 1; row < table.rows(); ++row) {
        ruled += in_boxes && row % 2 == 1 && is_ruled(row) ? 1 : 0;
        const Cells above = is_ruled(row - 1) && is_ruled(row) ? table.cells(row - 1) : Cells();
        if (!above.empty() && std::none_of(above.begin(), above.end(), goes_down)) {
            table.warn(Message("maze.file.touching"), row);
            break;
        }
    }
    lattice.lines_per_row = 4 * ruled > table.rows() ? 1 : 2;
    return lattice;
}

bool may_stand(char sign, bool in_line_of_posts, bool in_column_of_posts) {
    if (in_line_of_posts) {
        return in_column_of_posts ? contains(post_signs, sign) || contains("-|", sign)
                                  : contains("-=_", sign);
    }
    return in_column_of_posts ? sign == '|' : !contains("|+-", sign);
}

/// What the lines of a drawing show.
struct Scan {
    /// The walls that go right and down from each post, as the top and left walls of its cell.
    Grid<std::uint8_t> corners;
    std::map<std::string, std::vector<Position>> marks;
    std::optional<Position> half_wall;
};

/// Adds one line to `scan`, or gives the column of what cannot stand in it.
std::optional<int> scan_line(const Lattice& lattice, const SymbolGrid& symbols, int row,
                             Scan& scan) {
    const std::string_view text = lattice.line(row);
    const std::span<const int> posts = lattice.posts;
    const bool has_posts = row % lattice.lines_per_row == 0;
    std::uint8_t* const corners = &scan.corners[{row / lattice.lines_per_row, 0}];
    int post = 0;
    for (int at = 0; at < std::ssize(text); ++at) {
        if (text[at] == ' ') {
            continue;
        }
        while (post + 1 < std::ssize(posts) && posts[post + 1] <= at) {
            ++post;
        }
        const bool on_post = at == posts[post];
        if (at < posts.front() || at > posts.back() || !may_stand(text[at], has_posts, on_post)) {
            return at;
        }
        if (on_post) {
            const bool is_upright = lattice.lines_per_row == 1
                                        ? (arms_of(symbols.text_at({row, at})) & arm_down) != 0
                                        : !has_posts;
            corners[post] |= is_upright ? bit_of(Direction::left) : std::uint8_t{0};
        } else if (!has_posts) {
            scan.marks[symbols.text_at({row, at})].push_back({row / 2, post});
        } else if (corners[post] |= bit_of(Direction::up);
                   (text[posts[post] + 1] == ' ') != (text[posts[post + 1] - 1] == ' ')) {
            scan.half_wall = scan.half_wall.value_or(Position{row, posts[post] + 1});
        }
    }
    return std::nullopt;
}

Result<Scan> scan_of(const Lattice& lattice, const SymbolGrid& symbols, const Table& table) {
    const Size size = lattice.size();
    if (size.columns < 1) {
        const bool has_posts = contains(table.joined(' '), '+') || has_boxes(table.joined(' '));
        return fail(has_posts ? quoting("maze.file.no_top", trim(table.text(0)))
                              : Message("maze.file.no_posts"),
                    table.place(0));
    }
    if (size.longer_side() > limits::tool_side) {
        return fail(too_many_cells(limits::tool_side, table.place(0)));
    }
    Scan scan{Grid<std::uint8_t>({size.rows + 1, size.columns + 1})};
    for (int row = 0; row < table.rows(); ++row) {
        if (const std::optional<int> stray = scan_line(lattice, symbols, row, scan)) {
            const Position cell{row, *stray};
            return fail(table.at(cell, quoting("maze.file.misplaced", symbols.text_at(cell))));
        }
    }
    // A line lost in the middle shows where it happens, so the count of lines is checked last.
    if ((table.rows() - 1) % lattice.lines_per_row != 0 || size.rows == 0) {
        return fail(table.about(Message("maze.file.no_bottom"), table.rows() - 1));
    }
    return scan;
}

/// A cell's right and bottom walls are the left and top walls of its neighbours, one bit further.
Grid<std::uint8_t> masks_of(const Grid<std::uint8_t>& corners) {
    Grid<std::uint8_t> masks({corners.rows() - 1, corners.columns() - 1});
    std::uint8_t* next = masks.cells().data();
    for (int row = 0; row < masks.rows(); ++row) {
        const std::span<const std::uint8_t> above = corners.row(row);
        const std::span<const std::uint8_t> below = corners.row(row + 1);
        for (std::size_t column = 0; column + 1 < above.size(); ++column) {
            const int theirs = (above[column + 1] & bit_of(Direction::left)) |
                               (below[column] & bit_of(Direction::up));
            *next++ = static_cast<std::uint8_t>(above[column] | theirs << 1);
        }
    }
    return masks;
}

Result<Map> map_in(const Lattice& lattice, const Scan& scan, Table& table, const Choices& choices) {
    if (scan.half_wall) {
        table.warnings.push_back(table.at(*scan.half_wall, Message("maze.file.half_wall")));
    }
    const Grid<std::uint8_t> masks = masks_of(scan.corners);
    check_seams(table, masks, Format::posts);
    Signs signs;
    for (const Position cell : border_of(masks.size())) {
        for (const Direction side : directions) {
            if (is_border(masks.size(), cell, side) && (masks[cell] & bit_of(side)) == 0) {
                signs.doors.push_back(cell);
            }
        }
    }
    for (const auto& [text, cells] : scan.marks) {
        if (!is_listed(text, choices.roles.floor)) {
            signs.marks.push_back({text, cells});
        }
    }
    // A cell is at its mark, or else at its first character.
    const Locate locate = [&](Position cell, Message cause) {
        const int row = lattice.lines_per_row * (cell.row + 1) - 1;
        const int first = lattice.posts[cell.column] + 1;
        const auto mark = static_cast<int>(lattice.line(row).find_first_not_of(' ', first));
        const bool has_mark = mark > 0 && mark < lattice.posts[cell.column + 1];
        return table.at({row, has_mark ? mark : first}, std::move(cause));
    };
    std::vector<Error> mended;
    Map bare{.walls = mended_walls(masks, Format::posts, locate, mended), .format = Format::posts};
    Result<Map> map = with_ends(std::move(bare), signs, table, choices, locate, table.warnings);
    const auto is_an_end = [&map](Position door) {
        return door == map->start || std::count(map->exits.begin(), map->exits.end(), door) > 0;
    };
    const std::vector<Position>& doors = signs.doors;
    if (map && (doors.size() > 2 || !std::all_of(doors.begin(), doors.end(), is_an_end))) {
        table.warnings.insert(table.warnings.end(), mended.begin(), mended.end());
    }
    return map;
}

}  // namespace

bool holds_posts(const Table& table) {
    for (int row = 0; row < std::min(table.rows(), 4); ++row) {
        const std::string_view line = trim(table.text(row));
        const bool is_posts = line.starts_with("+-") && !line.ends_with("++");
        if (has_boxes(line) || line.starts_with('|') ||
            (is_posts && row + 1 < table.rows() && contains(table.text(row + 1), '|'))) {
            return true;
        }
    }
    return false;
}

Result<Map> read_posts(Table& table, const Choices& choices) {
    settle_columns(table);
    while (trim(table.text(0)).empty() || trim(table.text(table.rows() - 1)).empty()) {
        table.keep_rows(trim(table.text(0)).empty() ? 1 : 0, table.rows() - 1);
    }
    return symbols_of(table, most_cells_in_row - 1).and_then([&](const SymbolGrid& symbols) {
        const Lattice lattice = lattice_of(symbols, table);
        const Result<Scan> scan = scan_of(lattice, symbols, table);
        return scan ? map_in(lattice, *scan, table, choices) : fail(scan.error());
    });
}

}  // namespace marelle::maze
