#include "games/cheese/front/front.hpp"
#include "games/cheese/rules/rules.hpp"
#include "sheets/drawings.hpp"

namespace marelle::cheese {
namespace {

using namespace sheets;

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

template <class Number>
std::size_t most_digits(const Grid<Number>& numbers) {
    const auto [least, most] = std::minmax_element(numbers.cells().begin(), numbers.cells().end());
    return std::max(std::to_string(*least).size(), std::to_string(*most).size());
}

/// The cheese, or its weights of up to `digits` characters, and `path` unless it is empty.
void draw_cheese(Svg& svg, const Panel& panel, const Puzzle& puzzle, std::span<const Position> path,
                 std::size_t digits) {
    const bool weighted = is_weighted(puzzle);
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

/// The table with `path` framed; if `path` is empty, only its first cell, as an example.
void draw_table(Svg& svg, const Panel& panel, const Grid<Score>& table,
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

}  // namespace

Result<Figure> figure_of(const Puzzle& puzzle, Document document, const Progress& /*progress*/) {
    const bool is_key = document == Document::answers;
    Hunt hunt(puzzle);
    const Score best = hunt.compute_optimal_score_dp();
    const std::size_t digits = std::max(most_digits(puzzle.values), most_digits(hunt.dp_table()));
    Figure figure{.title = Message("game.cheese"),
                  .rules = is_key ? Message("sheet.cheese.key") : Message("sheet.cheese.rules"),
                  .panels = 2,
                  .smallest_cell = std::max(8.0, 4 * static_cast<double>(digits))};
    if (is_weighted(puzzle)) {
        figure.notes.emplace_back(SentenceKey("sheet.cheese.weighted"));
    }
    if (puzzle.rules.count_start) {
        figure.notes.emplace_back(SentenceKey("sheet.cheese.count_start"));
    }
    if (puzzle.rules.minimise) {
        figure.notes.emplace_back(SentenceKey("sheet.cheese.minimise"));
    }
    figure.notes.push_back(is_key ? Message("sheet.cheese.answer").with("best", best)
                                  : Message("sheet.cheese.question"));
    const auto path = is_key ? hunt.compute_optimal_path_dp() : std::vector<Position>{};
    figure.draw = [&puzzle, table = hunt.dp_table(), path, digits](Svg& svg,
                                                                   std::span<const Panel> panels) {
        draw_cheese(svg, panels[0], puzzle, path, digits);
        draw_table(svg, panels[1], table, path, digits);
    };
    return figure;
}

int usual_per_page(Game /*game*/, Size size) {
    const int side = size.longer_side();
    return side <= 5 ? 3 : side <= 9 ? 2 : 1;
}

}  // namespace marelle::cheese
