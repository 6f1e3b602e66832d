#include "games/binero/front/front.hpp"
#include "sheets/drawings.hpp"

namespace marelle::binero {
namespace {

using namespace sheets;

constexpr std::array<Point, 4> equals_strokes{
    {{-0.5, -0.24}, {0.5, -0.24}, {-0.5, 0.24}, {0.5, 0.24}}};
constexpr std::array<Point, 4> cross_strokes{
    {{-0.42, -0.42}, {0.42, 0.42}, {-0.42, 0.42}, {0.42, -0.42}}};

/// The digits of `shown`, with those that are clues set apart.
void draw_binero(Svg& svg, const Panel& panel, const Puzzle& puzzle, const Board& shown) {
    for (const Position cell : shown.positions()) {
        const bool is_clue = puzzle.clues[cell] != Digit::empty;
        if (is_clue) {
            svg.rectangle(panel.box_of(cell), shade);
        }
        if (shown[cell] != Digit::empty) {
            const Font font = is_clue ? Font{0.6 * panel.cell, Face::bold} : Font{0.5 * panel.cell};
            svg.centred(panel.centre_of(cell), shown[cell] == Digit::one ? "1" : "0", font);
        }
    }
    draw_grid(svg, panel);
    for (const Sign& sign : puzzle.signs) {
        draw_between(svg, panel, sign.first, sign.second,
                     sign.same ? equals_strokes : cross_strokes);
    }
    draw_coordinates(svg, panel, from_one, column_name);
}

}  // namespace

Result<Figure> figure_of(const Puzzle& puzzle, Document document, const Progress& progress) {
    const bool is_key = document == Document::answers;
    const bool has_signs = !puzzle.signs.empty();
    const Message rules =
        has_signs ? Message("sheet.binero.rules_signs") : Message("sheet.binero.rules");
    Figure figure{.title = has_signs ? Message("binero.title.signs") : Message("game.binero"),
                  .rules = is_key ? Message("sheet.binero.key") : rules,
                  .smallest_cell = 12};
    if (puzzle.allow_duplicates && !has_signs) {
        figure.notes.emplace_back(SentenceKey("sheet.binero.duplicates"));
    }
    if (size_of(puzzle).rows % 2 != 0 || size_of(puzzle).columns % 2 != 0) {
        figure.notes.emplace_back(SentenceKey("sheet.binero.odd"));
    }
    Board shown = puzzle.clues;
    if (is_key) {
        Answer answer = solve(puzzle, progress);
        if (!answer.solution) {
            const bool has_none = answer.status == Status::none;
            return fail(has_none ? Error{Message("sheet.binero.no_solution")} : stopped());
        }
        if (answer.status == Status::multiple) {
            figure.notes.emplace_back(SentenceKey("sheet.binero.several"));
        }
        shown = std::move(*answer.solution);
    }
    figure.draw = [&puzzle, shown](Svg& svg, std::span<const Panel> panels) {
        draw_binero(svg, panels[0], puzzle, shown);
    };
    return figure;
}

int usual_per_page(Game /*game*/, Size size) {
    const int side = size.longer_side();
    return side <= 6 ? 6 : side <= 10 ? 4 : side <= 14 ? 2 : 1;
}

}  // namespace marelle::binero
