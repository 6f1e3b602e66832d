#include "games/maze/front/sheet.hpp"

#include <cmath>

#include "games/maze/front/front.hpp"
#include "games/maze/rules/sides.hpp"
#include "sheets/drawings.hpp"

namespace marelle::maze {
namespace {

using namespace sheets;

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

/// The walls, the start and the exits, and `route` unless it is empty.
void draw_maze(Svg& svg, const Panel& panel, const Puzzle& puzzle,
               std::span<const Position> route) {
    draw_walls(svg, panel, puzzle.walls);
    if (!route.empty()) {
        draw_route(svg, panel, route);
    }
    std::vector<Position> ends{puzzle.start};
    ends.insert(ends.end(), puzzle.exits.begin(), puzzle.exits.end());
    draw_ends(svg, panel, ends);
}

}  // namespace

void draw_walls(Svg& svg, const Panel& panel, const Walls& walls) {
    const auto [rows, columns] = panel.size;
    const double thickness = std::clamp(0.08 * panel.cell, 1.0, 2.6);
    std::vector<Point> ends;
    for_each_inner_edge(panel.size, [&](Position cell, Direction side) {
        if (walls.has_wall(cell, side)) {
            ends.push_back(panel.corner_of(neighbour(cell, side)));
            ends.push_back(panel.corner_of({cell.row + 1, cell.column + 1}));
        }
    });
    // Fine dots show the cells, to count steps or write distances in, and cannot pass for walls.
    // Small cells get only their corners.
    const Paint fine{.stroke = 0.5, .dot_spacing = panel.cell / std::ceil(panel.cell / 3.5)};
    const Paint corners{.stroke = thickness, .dot_spacing = panel.cell};
    draw_cell_lines(svg, panel, panel.cell >= 16 ? fine : corners);
    svg.segments(ends, {thickness});
    svg.rectangle({panel.corner.x, panel.corner.y, columns * panel.cell, rows * panel.cell},
                  {thickness});
}

void draw_ends(Svg& svg, const Panel& panel, std::span<const Position> ends) {
    for (std::size_t rank = 1; rank < ends.size(); ++rank) {
        draw_chequers(svg, panel, ends[rank]);
    }
    if (!ends.empty()) {
        draw_start(svg, panel, ends.front());
    }
    draw_coordinates(svg, panel, from_zero, from_zero);
}

Result<Figure> figure_of(const Puzzle& puzzle, Document document, const Progress& /*progress*/) {
    const bool is_key = document == Document::answers;
    if (puzzle.exits.empty()) {
        return fail(Message("maze.no_exit"));
    }
    Figure figure{.title = Message("sheet.maze.title"),
                  .rules = is_key ? Message("sheet.maze.key") : Message("sheet.maze.rules"),
                  .notes = {Message("sheet.maze.question")},
                  .smallest_cell = 5.5};
    std::vector<Position> route;
    if (is_key) {
        const std::optional<std::vector<Direction>> path = solve(puzzle).path;
        if (!path) {
            return fail(Message("sheet.maze.no_route"));
        }
        route = cells_along(puzzle.start, *path);
        figure.notes = {Message("sheet.maze.answer").with("steps", std::ssize(*path))};
    }
    figure.draw = [&puzzle, route](Svg& svg, std::span<const Panel> panels) {
        draw_maze(svg, panels[0], puzzle, route);
    };
    return figure;
}

int usual_per_page(Game /*game*/, Size size) {
    // A cell takes only a line of pencil, so it can be small.
    const int side = size.longer_side();
    return side <= 10 ? 6 : side <= 16 ? 4 : side <= 22 ? 2 : 1;
}

}  // namespace marelle::maze
