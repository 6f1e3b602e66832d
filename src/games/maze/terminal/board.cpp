#include <algorithm>
#include <array>

#include "games/maze/terminal/board.hpp"
#include "screen/layout.hpp"

namespace marelle::maze {
namespace {

enum class Edge { nothing, passage, route, wall, hit };

/// A maze to draw: a sign in each cell, and what lies on its right and under it.
class Sketch {
public:
    /// With nothing but the border.
    explicit Sketch(Size size)
        : signs(size, " "), edges_({size.rows * 2 + 1, size.columns * 2 + 1}) {
        for (const Position cell : Positions(size)) {
            for (const Direction side : directions) {
                edge(cell, side) =
                    size.contains(neighbour(cell, side)) ? Edge::nothing : Edge::wall;
            }
        }
    }

    Edge& edge(Position cell, Direction side) {
        return edges_[neighbour({cell.row * 2 + 1, cell.column * 2 + 1}, side)];
    }

    std::string draw(const Terminal& terminal) const {
        constexpr int margin = 4;
        // Wide mazes lose the space around their signs, to fit the screen.
        const int padding = signs.columns() * 4 + margin < text_width ? 1 : 0;
        std::string text = repeated(" ", margin);
        for (int x = 0; x < signs.columns(); ++x) {
            text += pad_left(std::to_string(padding == 1 ? x : x % 10), 2 + padding) +
                    repeated(" ", padding);
        }
        for (const Position at : edges_.positions()) {
            if (at.column == 0) {
                text += "\n" +
                        pad_left(at.row % 2 == 1 ? std::to_string(at.row / 2) + " " : "", margin);
            }
            text += piece(at, padding, terminal);
        }
        return text + "\n";
    }

    Grid<std::string> signs;

private:
    bool is_wall(Position at) const {
        return edges_.size().contains(at) && edges_[at] >= Edge::wall;
    }

    std::string piece(Position at, int padding, const Terminal& terminal) const {
        const bool on_row_line = at.row % 2 == 0;
        const bool on_column_line = at.column % 2 == 0;
        const std::string space = repeated(" ", on_column_line ? 0 : padding);
        if (on_row_line && on_column_line) {
            return post(at);
        }
        if (!on_row_line && !on_column_line) {
            return space + signs[{at.row / 2, at.column / 2}] + space;
        }
        const std::string dash = repeated("─", on_column_line ? 0 : padding);
        switch (edges_[at]) {
            case Edge::hit:
                return dash + terminal.paint("x", Ink::bad) + dash;
            case Edge::wall:
                return on_column_line ? "│" : dash + "─" + dash;
            case Edge::route:
                return space + terminal.paint("•", Ink::good) + space;
            default:
                return space +
                       (edges_[at] == Edge::passage ? terminal.paint("·", Ink::accent) : " ") +
                       space;
        }
    }

    std::string post(Position at) const {
        // Indexed by a bit for each wall that meets here, in the order of `Direction`.
        constexpr std::array<std::string_view, 16> joints{" ", "╴", "╶", "─", "╵", "┘", "└", "┴",
                                                          "╷", "┐", "┌", "┬", "│", "┤", "├", "┼"};
        std::size_t index = 0;
        for (const Direction side : directions) {
            index |= is_wall(neighbour(at, side)) ? 1U << static_cast<int>(side) : 0;
        }
        return std::string(joints.at(index));
    }

    Grid<Edge> edges_;
};

std::string maze_sign(const View& view, Position cell, const Terminal& terminal) {
    if (cell == view.position) {
        return terminal.paint("O", Ink::clue);
    }
    if (std::find(view.exits.begin(), view.exits.end(), cell) != view.exits.end()) {
        return terminal.paint("S", Ink::good);
    }
    return view.floor[cell] == Floor::star ? terminal.paint("*", Ink::accent) : " ";
}

}  // namespace

std::string maze_board(const View& view, bool chalk, const Terminal& terminal) {
    const Size size = view.floor.size();
    if (!chalk) {
        return numbered_grid(size, 0,
                             [&](Position cell) { return maze_sign(view, cell, terminal) + " "; });
    }
    Sketch sketch(size);
    for (const Position cell : Positions(size)) {
        sketch.signs[cell] = maze_sign(view, cell, terminal);
        for (const Direction side : directions) {
            const Side known = view.known[cell][static_cast<std::size_t>(side)];
            if (known != Side::unknown) {
                sketch.edge(cell, side) = known == Side::wall ? Edge::wall : Edge::passage;
            }
        }
    }
    return sketch.draw(terminal);
}

std::string revealed_maze(const Puzzle& puzzle, std::span<const Step> steps,
                          std::span<const Direction> route, const Terminal& terminal) {
    Sketch sketch(puzzle.walls.size());
    for (const Position cell : Positions(puzzle.walls.size())) {
        for (const Direction side : directions) {
            sketch.edge(cell, side) =
                puzzle.walls.has_wall(cell, side) ? Edge::wall : Edge::nothing;
        }
    }
    for (const Step& step : steps) {
        sketch.edge(step.from, step.direction) = step.hit ? Edge::hit : Edge::passage;
        sketch.signs[step.to] = terminal.paint("·", Ink::accent);
    }
    Position cell = puzzle.start;
    for (const Direction direction : route) {
        sketch.edge(cell, direction) = Edge::route;
        cell = neighbour(cell, direction);
        sketch.signs[cell] = terminal.paint("•", Ink::good);
    }
    if (puzzle.mode == Mode::exit || !route.empty()) {
        for (const Position exit : puzzle.exits) {
            sketch.signs[exit] = terminal.paint("S", Ink::strong);
        }
    }
    if (puzzle.walls.size().contains(puzzle.start)) {
        sketch.signs[puzzle.start] = terminal.paint("O", Ink::clue);
    }
    return sketch.draw(terminal);
}

}  // namespace marelle::maze
