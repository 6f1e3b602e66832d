#include "sheets/drawings.hpp"

#include <algorithm>

namespace marelle::sheets {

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

void draw_between(Svg& svg, const Panel& panel, Position first, Position second,
                  std::span<const Point> ends) {
    const Point centre{(panel.centre_of(first).x + panel.centre_of(second).x) / 2,
                       (panel.centre_of(first).y + panel.centre_of(second).y) / 2};
    const double radius = std::min(0.22 * panel.cell, 8.0);
    svg.circle(centre, radius, {.fill = "#fff"});
    std::vector<Point> points;
    for (const Point end : ends) {
        points.push_back({centre.x + end.x * radius, centre.y + end.y * radius});
    }
    svg.segments(points, {0.2 * radius});
}

void draw_start(Svg& svg, const Panel& panel, Position cell) {
    svg.circle(panel.centre_of(cell), 0.28 * panel.cell, ink);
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

}  // namespace marelle::sheets
