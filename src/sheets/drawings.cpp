// Nothing here rests on a colour or a grey alone, which a photocopier may lose.

#include "sheets/drawings.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "games/binero/rules/game.hpp"
#include "games/cheese/rules/rules.hpp"
#include "games/maze/rules/sides.hpp"

namespace marelle::sheets {
namespace {

constexpr Paint shade{.fill = "#e4e4e4"};
constexpr Paint ink{.fill = "#000"};

using Naming = std::string (*)(int index);

std::string from_zero(int index) {
    return std::to_string(index);
}

std::string from_one(int index) {
    return std::to_string(index + 1);
}

void draw_coordinates(Svg& svg, const Panel& panel, Naming row_name, Naming column_name) {
    const Font font{std::clamp(panel.cell * 0.45, 5.5, 8.0)};
    const int every = panel.cell < 9 ? 5 : 1;
    for (int row = 0; row < panel.size.rows; row += every) {
        const double baseline = panel.centre_of({row, 0}).y + 0.365 * font.size;
        svg.text({panel.corner.x - 4, baseline}, row_name(row), font, Anchor::end);
    }
    for (int column = 0; column < panel.size.columns; column += every) {
        svg.text({panel.centre_of({0, column}).x, panel.corner.y - 4.5}, column_name(column), font,
                 Anchor::middle);
    }
}

void draw_cell_lines(Svg& svg, const Panel& panel, const Paint& paint) {
    const auto [rows, columns] = panel.size;
    std::vector<Point> ends;
    for (int row = 1; row < rows; ++row) {
        ends.insert(ends.end(), {panel.corner_of({row, 0}), panel.corner_of({row, columns})});
    }
    for (int column = 1; column < columns; ++column) {
        ends.insert(ends.end(), {panel.corner_of({0, column}), panel.corner_of({rows, column})});
    }
    svg.segments(ends, paint);
}

void draw_grid(Svg& svg, const Panel& panel) {
    const auto [rows, columns] = panel.size;
    draw_cell_lines(svg, panel, {0.6});
    svg.rectangle({panel.corner.x, panel.corner.y, columns * panel.cell, rows * panel.cell}, {1.6});
}

void draw_start(Svg& svg, const Panel& panel, Position cell) {
    svg.circle(panel.centre_of(cell), 0.28 * panel.cell, ink);
}

void draw_chequers(Svg& svg, const Panel& panel, Position cell) {
    const Point centre = panel.centre_of(cell);
    const double side = 0.6 * panel.cell;
    const Panel flag{{centre.x - side / 2, centre.y - side / 2}, {3, 3}, side / 3};
    svg.rectangle({flag.corner.x, flag.corner.y, side, side}, {0.6, "#fff"});
    for (const Position square : Positions(flag.size)) {
        if ((square.row + square.column) % 2 == 0) {
            svg.rectangle(flag.box_of(square), ink);
        }
    }
}

void draw_route(Svg& svg, const Panel& panel, std::span<const Position> cells) {
    std::vector<Point> points;
    for (const Position cell : cells) {
        points.push_back(panel.centre_of(cell));
    }
    // Round dots, which cannot be taken for a wall.
    const double spacing = panel.cell / (panel.cell < 16 ? 2 : 4);
    svg.polyline(points, {.stroke = std::min(0.6 * spacing, 5.5), .dot_spacing = spacing});
}

void frame_cells(Svg& svg, const Panel& panel, std::span<const Position> cells) {
    for (const Position cell : cells) {
        svg.rectangle(panel.box_of(cell), {1.6, shade.fill});
    }
}

/// A wedge seen from the side, with its holes.
void draw_wedge(Svg& svg, Point centre, double cell) {
    const auto at = [&](double x, double y) {
        return Point{centre.x + x * cell, centre.y + y * cell};
    };
    const double stroke = std::clamp(0.035 * cell, 0.5, 1.4);
    const std::array top{at(-0.33, 0), at(0.13, -0.28), at(0.25, -0.21), at(0.33, -0.08),
                         at(-0.33, 0)};
    const std::array face{at(-0.33, 0), at(0.33, -0.08), at(0.33, 0.2), at(-0.33, 0.28),
                          at(-0.33, 0)};
    svg.polyline(top, {stroke, "#fff"});
    svg.polyline(face, {stroke, shade.fill});
    svg.circle(at(-0.17, 0.13), 0.055 * cell, ink);
    svg.circle(at(0.02, 0.06), 0.035 * cell, ink);
    svg.circle(at(0.19, 0.09), 0.06 * cell, ink);
}

/// The font in which `digits` characters fit in a cell, even in bold.
Font number_font(double cell, std::size_t digits) {
    return {std::min(0.5 * cell, 0.8 * cell / (0.7 * static_cast<double>(digits)))};
}

}  // namespace

void draw_binero(Svg& svg, const Panel& panel, const binero::Board& clues,
                 const binero::Board& shown) {
    for (const Position cell : shown.positions()) {
        const bool is_clue = clues[cell] != binero::Digit::empty;
        if (is_clue) {
            svg.rectangle(panel.box_of(cell), shade);
        }
        if (shown[cell] != binero::Digit::empty) {
            const Font font = is_clue ? Font{0.6 * panel.cell, Face::bold} : Font{0.5 * panel.cell};
            svg.centred(panel.centre_of(cell), shown[cell] == binero::Digit::one ? "1" : "0", font);
        }
    }
    draw_grid(svg, panel);
    draw_coordinates(svg, panel, from_one, binero::column_name);
}

void draw_maze(Svg& svg, const Panel& panel, const maze::Puzzle& puzzle,
               std::span<const Position> route) {
    const auto [rows, columns] = panel.size;
    const double thickness = std::clamp(0.08 * panel.cell, 1.0, 2.6);
    std::vector<Point> walls;
    maze::for_each_inner_edge(panel.size, [&](Position cell, maze::Direction side) {
        if (puzzle.walls.has_wall(cell, side)) {
            walls.push_back(panel.corner_of(maze::neighbour(cell, side)));
            walls.push_back(panel.corner_of({cell.row + 1, cell.column + 1}));
        }
    });
    // Fine dots show the cells, to count steps or write distances in, and cannot pass for walls.
    // Small cells get only their corners.
    const Paint fine{.stroke = 0.5, .dot_spacing = panel.cell / std::ceil(panel.cell / 3.5)};
    const Paint corners{.stroke = thickness, .dot_spacing = panel.cell};
    draw_cell_lines(svg, panel, panel.cell >= 16 ? fine : corners);
    svg.segments(walls, {thickness});
    svg.rectangle({panel.corner.x, panel.corner.y, columns * panel.cell, rows * panel.cell},
                  {thickness});
    if (!route.empty()) {
        draw_route(svg, panel, route);
    }
    for (const Position exit : puzzle.exits) {
        draw_chequers(svg, panel, exit);
    }
    draw_start(svg, panel, puzzle.start);
    draw_coordinates(svg, panel, from_zero, from_zero);
}

void draw_cheese(Svg& svg, const Panel& panel, const cheese::Puzzle& puzzle,
                 std::span<const Position> path, std::size_t digits) {
    const bool weighted = cheese::is_weighted(puzzle);
    if (weighted) {
        // Between numbers, dots would pass for decimal points.
        frame_cells(svg, panel, path);
    } else if (!path.empty()) {
        draw_route(svg, panel, path);
    }
    for (const Position cell : puzzle.values.positions()) {
        const Point centre = panel.centre_of(cell);
        const Font font = number_font(panel.cell, digits);
        if (cell == Position{} && !puzzle.rules.count_start) {
            draw_start(svg, panel, cell);
        } else if (weighted) {
            svg.centred(centre, std::to_string(puzzle.values[cell]), font);
        } else if (puzzle.values[cell] != 0) {
            draw_wedge(svg, centre, panel.cell);
        }
    }
    draw_grid(svg, panel);
    draw_coordinates(svg, panel, from_one, from_one);
}

void draw_table(Svg& svg, const Panel& panel, const Grid<cheese::Score>& table,
                std::span<const Position> path, std::size_t digits) {
    frame_cells(svg, panel, path);
    for (const Position cell : table.positions()) {
        Font font = number_font(panel.cell, digits);
        font.face = std::binary_search(path.begin(), path.end(), cell) ? Face::bold : Face::regular;
        if (!path.empty() || cell == Position{}) {
            svg.centred(panel.centre_of(cell), std::to_string(table[cell]), font);
        }
    }
    draw_grid(svg, panel);
    draw_coordinates(svg, panel, from_one, from_one);
}

}  // namespace marelle::sheets
