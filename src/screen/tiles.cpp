#include "screen/tiles.hpp"

#include "screen/glyphs.hpp"
#include "screen/layout.hpp"

namespace marelle::screen {
namespace {

constexpr int margin_width = 3;
constexpr int between_boards = 3;

enum class Lines { everywhere, around, nowhere };

/// Where everything goes in one way of drawing a grid.
struct Ruling {
    Size grid;
    Lines lines = Lines::everywhere;
    int cell_width = 0;
    int label_width = 0;

    int border() const { return lines == Lines::nowhere ? 0 : 1; }
    int rule() const { return lines == Lines::everywhere ? 1 : 0; }

    Position corner_of(Position cell) const {
        return {1 + border() + cell.row * (1 + rule()),
                label_width + 1 + cell.column * (cell_width + rule())};
    }

    /// Just past the grid and its frame.
    Position end() const {
        const Position last = corner_of({grid.rows - 1, grid.columns - 1});
        return {last.row + 1 + border(), last.column + cell_width + border()};
    }

    Size size(std::size_t margins) const {
        const auto count = static_cast<int>(margins);
        return {end().row + count, end().column + count * margin_width};
    }
};

std::string row_label(const Tiles& tiles, int row, const Look& look) {
    const std::string name =
        tiles.row_name ? tiles.row_name(row) : std::to_string(row + tiles.first);
    return look.by_lines ? " " + name + " " : name;
}

Ruling ruling_for(const Tiles& tiles, const Look& look, int copies) {
    const Size grid = tiles.cells.size();
    int tight = 1;
    for (const Line& cell : tiles.cells.cells()) {
        tight = std::max(tight, width_of(cell));
    }
    const int airy = std::max(tight, 3);
    const int labels = width_of(row_label(tiles, grid.rows - 1, look));
    if (!tiles.joints.empty()) {
        return {grid, Lines::everywhere, airy, labels};
    }
    if (look.by_lines) {
        const Ruling spaced{grid, Lines::around, std::max(tight + tiles.gap, airy), labels};
        return look.fits(spaced.size(0)) ? spaced : Ruling{grid, Lines::around, airy, labels};
    }
    for (const int width : {airy, tight}) {
        for (const Lines lines : {Lines::everywhere, Lines::around, Lines::nowhere}) {
            const Ruling ruling{grid, lines, width, labels};
            const Size size = ruling.size(tiles.margins.size());
            if (look.fits({size.rows + (copies > 1 ? 1 : 0),
                           (size.columns + between_boards) * copies - between_boards})) {
                return ruling;
            }
        }
    }
    return {grid, Lines::around, airy, labels};
}

void draw_lines(Canvas& canvas, const Ruling& ruling) {
    const auto across = [&](const char* left, const char* fill, const char* joint,
                            const char* right) {
        const std::string cell = repeated(fill, ruling.cell_width);
        return left + repeated(cell + repeated(joint, ruling.rule()), ruling.grid.columns - 1) +
               cell + right;
    };
    const int last = ruling.end().row - 1;
    for (int row = 1; row <= last; ++row) {
        std::string text = across("│", " ", "│", "│");
        if (row == 1 || row == last) {
            text = row == 1 ? across("┌", "─", "┬", "┐") : across("└", "─", "┴", "┘");
        } else if (ruling.lines == Lines::everywhere && row % 2 == 1) {
            text = across("├", "─", "┼", "┤");
        }
        canvas.write({row, ruling.label_width}, {{text, {Ink::faint}}});
    }
}

void write_before(Canvas& canvas, Position end, const Span& span) {
    canvas.write({end.row, end.column - width_of(span.text)}, {span});
}

void draw_labels(Canvas& canvas, const Tiles& tiles, const Ruling& ruling, const Look& look) {
    const Position focus = tiles.focus.value_or(Position{-1, -1});
    const auto label = [](std::string text, bool has_focus) {
        return Span{std::move(text), {has_focus ? Ink::strong : Ink::faint}};
    };
    const Position end = ruling.end();
    for (int row = 0; row < ruling.grid.rows; ++row) {
        Position at{ruling.corner_of({row, 0}).row, ruling.label_width};
        write_before(canvas, at, label(row_label(tiles, row, look), row == focus.row));
        at.column = end.column;
        for (const Margin& margin : tiles.margins) {
            at.column += margin_width;
            write_before(canvas, at, margin.rows[row]);
        }
    }
    for (int column = 0; column < ruling.grid.columns; ++column) {
        Position at{0, ruling.corner_of({0, column}).column + ruling.cell_width - 1};
        std::string name =
            tiles.column_name ? tiles.column_name(column) : std::to_string(column + tiles.first);
        if (width_of(name) >= ruling.cell_width) {
            name = name.substr(name.size() - 1);
        }
        write_before(canvas, at, label(name, column == focus.column));
        at.row = end.row;
        for (const Margin& margin : tiles.margins) {
            write_before(canvas, at, margin.columns[column]);
            ++at.row;
        }
    }
    for (int rank = 0; rank < std::ssize(tiles.margins); ++rank) {
        const Span name{tiles.margins[rank].name, {Ink::accent}};
        write_before(canvas, {0, end.column + (rank + 1) * margin_width}, name);
        canvas.write({end.row + rank, 0}, {name});
    }
}

}  // namespace

Board tiled(const Tiles& tiles, const Look& look, int copies) {
    const Ruling ruling = ruling_for(tiles, look, copies);
    Board board{Canvas(ruling.size(tiles.margins.size())), {1, ruling.label_width}};
    if (ruling.lines != Lines::nowhere) {
        draw_lines(board.canvas, ruling);
    }
    draw_labels(board.canvas, tiles, ruling, look);
    for (const Position cell : tiles.cells.positions()) {
        Line line = tiles.cells[cell];
        const Style filler{line.front().style.ink, line.front().style.reversed};
        line.insert(line.begin(), {repeated(" ", ruling.cell_width - width_of(line)), filler});
        for (Span& span : line) {
            span.click = {"click", cell};
        }
        board.canvas.write(ruling.corner_of(cell), line);
    }
    for (const Joint& joint : tiles.joints) {
        const Position next = ruling.corner_of(joint.second);
        board.canvas.write(joint.first.row == joint.second.row
                               ? Position{next.row, next.column - 1}
                               : Position{next.row - 1, next.column + ruling.cell_width / 2},
                           {joint.mark});
    }
    if (tiles.focus) {
        board.focus = ruling.corner_of(*tiles.focus);
    }
    return board;
}

Board paired(const Line& left_title, const Board& left, const Line& right_title, const Board& right,
             const Look& look) {
    const auto width = [](const Line& title, const Board& board) {
        return std::max(board.labels.columns + width_of(title), board.canvas.size().columns);
    };
    Position second{0, width(left_title, left) + between_boards};
    if (look.by_lines && !look.fits({1, second.column + width(right_title, right)})) {
        second = {2 + left.canvas.size().rows, 0};
    }
    Canvas both({second.row + 1 + right.canvas.size().rows,
                 std::max(width(left_title, left), second.column + width(right_title, right))});
    both.write({0, left.labels.columns}, left_title);
    both.paste({1, 0}, left.canvas);
    both.write({second.row, second.column + right.labels.columns}, right_title);
    both.paste({second.row + 1, second.column}, right.canvas);
    return {std::move(both), {1 + left.labels.rows, left.labels.columns}};
}

}  // namespace marelle::screen
