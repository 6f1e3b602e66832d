// Drawings whose walls run between posts, as in micromouse contests. Cells may have any width.

#include <algorithm>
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

/// A drawing, where its walls lie, and what its lines have shown so far.
struct Lattice {
    const SymbolGrid& symbols;
    Table& table;
    Grid<char> signs = symbols.map(plain_sign);
    std::vector<int> posts = posts_of(signs, has_boxes(table.text(0)));
    /// 1 in a box drawing with no lines of cells, where the arms of the posts show the uprights.
    int lines_per_row = 2;
    Grid<std::uint8_t> masks;
    /// One for each symbol, most of them with no cell.
    std::vector<Mark> marks = std::vector<Mark>(symbols.all.size());
    std::optional<Position> half_wall;

    std::string_view line(int row) const { return {signs.row(row).data(), signs.row(row).size()}; }
};

bool goes_down(std::string_view sign) {
    return (arms_of(sign) & arm_down) != 0;
}

/// Counts the lines of a row. Two lines of posts with no upright between them are two drawings.
void settle_lines(Lattice& lattice) {
    Table& table = lattice.table;
    const auto is_ruled = [&lattice](int row) { return has_any(lattice.line(row), "+-"); };
    int ruled = 0;
    int seam = 0;
    for (int row = table.rows() - 1; row > 0; --row) {
        const Cells above = is_ruled(row - 1) && is_ruled(row) ? table.cells(row - 1) : Cells();
        seam = !above.empty() && std::none_of(above.begin(), above.end(), goes_down) ? row : seam;
        ruled += row % 2 == 1 && is_ruled(row) ? 1 : 0;
    }
    lattice.lines_per_row = has_boxes(table.text(0)) && 4 * ruled > table.rows() ? 1 : 2;
    if (seam > 0) {
        table.warn(Message("maze.file.touching"), seam);
    }
}

bool may_stand(char sign, bool in_line_of_posts, bool on_post) {
    if (in_line_of_posts) {
        return on_post ? contains(post_signs, sign) || contains("-|", sign) : contains("-=_", sign);
    }
    return on_post ? sign == '|' : !contains("|+-", sign);
}

/// Gives a wall to the one or two cells beside it.
void add_wall(Grid<std::uint8_t>& masks, Position cell, Direction side) {
    if (masks.size().contains(cell)) {
        masks[cell] |= bit_of(side);
    }
    if (const Position next = neighbour(cell, side); masks.size().contains(next)) {
        masks[next] |= bit_of(opposite(side));
    }
}

/// Reads the walls and the marks of one line.
Result<void> read_line(Lattice& lattice, int row) {
    const std::string_view text = lattice.line(row);
    const std::span<const int> posts = lattice.posts;
    const bool has_posts = row % lattice.lines_per_row == 0;
    // The cell that lies under and after the last post.
    Position cell{row / lattice.lines_per_row, 0};
    for (int at = 0; at < std::ssize(text); ++at) {
        if (text[at] == ' ') {
            continue;
        }
        while (cell.column + 1 < std::ssize(posts) && posts[cell.column + 1] <= at) {
            ++cell.column;
        }
        const int post = posts[cell.column];
        const auto symbol = [&] { return std::string_view(lattice.symbols.text_at({row, at})); };
        if (at < post || at > posts.back() || !may_stand(text[at], has_posts, at == post)) {
            return fail(lattice.table.at({row, at}, quoting("maze.file.misplaced", symbol())));
        }
        if (at == post && (lattice.lines_per_row == 1 ? goes_down(symbol()) : !has_posts)) {
            add_wall(lattice.masks, cell, Direction::left);
        } else if (at > post && !has_posts) {
            lattice.marks[lattice.symbols.grid[{row, at}]].cells.push_back(cell);
        } else if (at == post + 1 || (at > post && text[at - 1] == ' ')) {
            add_wall(lattice.masks, cell, Direction::up);
            if ((text[post + 1] == ' ') != (text[posts[cell.column + 1] - 1] == ' ')) {
                lattice.half_wall = lattice.half_wall.value_or(Position{row, post + 1});
            }
        }
    }
    return {};
}

Result<void> read_lines(Lattice& lattice) {
    Table& table = lattice.table;
    const Size size{(table.rows() - 1) / lattice.lines_per_row,
                    static_cast<int>(lattice.posts.size()) - 1};
    if (size.columns < 1) {
        const bool has_posts = contains(plain_boxes(table.joined(' ')), '+');
        const Message no_top = quoting("maze.file.no_top", trim(table.text(0)));
        return fail(has_posts ? no_top : Message("maze.file.no_posts"), table.place(0));
    }
    if (size.longer_side() > limits::tool_side) {
        return fail(too_many_cells(limits::tool_side, table.place(0)));
    }
    lattice.masks = Grid<std::uint8_t>(size);
    Result<void> outcome;
    for (int row = 0; row < table.rows() && outcome; ++row) {
        outcome = read_line(lattice, row);
    }
    // A line lost in the middle shows where it happens, so the count of lines is checked last.
    if (outcome && ((table.rows() - 1) % lattice.lines_per_row != 0 || size.rows == 0)) {
        return fail(table.about(Message("maze.file.no_bottom"), table.rows() - 1));
    }
    if (outcome && lattice.half_wall) {
        table.warnings.push_back(table.at(*lattice.half_wall, Message("maze.file.half_wall")));
    }
    return outcome;
}

Result<Map> map_in(Lattice& lattice, const Choices& choices) {
    Table& table = lattice.table;
    const Grid<std::uint8_t>& masks = lattice.masks;
    check_seams(table, masks, Format::posts);
    Signs signs;
    for (const Position cell : border_of(masks.size())) {
        for (const Direction side : directions) {
            if (is_border(masks.size(), cell, side) && (masks[cell] & bit_of(side)) == 0) {
                signs.doors.push_back(cell);
            }
        }
    }
    for (std::size_t rank = 0; rank < lattice.marks.size(); ++rank) {
        const std::string& text = lattice.symbols.all[rank].text;
        if (!lattice.marks[rank].cells.empty() && !is_listed(text, choices.roles.floor)) {
            signs.marks.push_back({text, std::move(lattice.marks[rank].cells)});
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
        Lattice lattice{symbols, table};
        settle_lines(lattice);
        return read_lines(lattice).and_then([&] { return map_in(lattice, choices); });
    });
}

}  // namespace marelle::maze
