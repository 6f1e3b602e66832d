#include "sheets/figure.hpp"

#include <algorithm>

#include "base/words.hpp"
#include "games/cheese/rules/rules.hpp"
#include "sheets/drawings.hpp"

namespace marelle::sheets {
namespace {

template <class Number>
std::size_t most_digits(const Grid<Number>& numbers) {
    const auto [least, most] = std::minmax_element(numbers.cells().begin(), numbers.cells().end());
    return std::max(std::to_string(*least).size(), std::to_string(*most).size());
}

}  // namespace

Result<Figure> figure_of(const binero::Puzzle& puzzle, Document document,
                         const Progress& progress) {
    const bool is_key = document == Document::answers;
    Figure figure{.title = Message("game.binero"),
                  .rules = Message(is_key ? "sheet.binero.key" : "sheet.binero.rules"),
                  .code = binero::to_code(puzzle),
                  .label = puzzle.label,
                  .size = puzzle.clues.size(),
                  .smallest_cell = 12};
    if (puzzle.allow_duplicates) {
        figure.notes.emplace_back("sheet.binero.duplicates");
    }
    if (figure.size.rows % 2 != 0 || figure.size.columns % 2 != 0) {
        figure.notes.emplace_back("sheet.binero.odd");
    }
    binero::Board shown = puzzle.clues;
    if (is_key) {
        binero::Answer answer = binero::solve(puzzle, progress);
        if (!answer.solution) {
            const bool has_none = answer.status == binero::Status::none;
            return fail(has_none ? Error{Message("sheet.binero.no_solution")} : stopped());
        }
        if (answer.status == binero::Status::multiple) {
            figure.notes.emplace_back("sheet.binero.several");
        }
        shown = std::move(*answer.solution);
    }
    figure.draw = [&puzzle, shown](Svg& svg, std::span<const Panel> panels) {
        draw_binero(svg, panels[0], puzzle.clues, shown);
    };
    return figure;
}

Result<Figure> figure_of(const maze::Puzzle& puzzle, Document document,
                         const Progress& /*progress*/) {
    const bool is_key = document == Document::answers;
    if (puzzle.exits.empty()) {
        return fail(Message("maze.no_exit"));
    }
    Figure figure{.title = Message("sheet.maze.title"),
                  .rules = Message(is_key ? "sheet.maze.key" : "sheet.maze.rules"),
                  .notes = {Message("sheet.maze.question")},
                  .code = maze::to_code(puzzle),
                  .label = puzzle.label,
                  .size = puzzle.walls.size(),
                  .smallest_cell = 5.5};
    std::vector<Position> route;
    if (is_key) {
        const std::optional<std::vector<maze::Direction>> path = maze::solve(puzzle).path;
        if (!path) {
            return fail(Message("sheet.maze.no_route"));
        }
        route.push_back(puzzle.start);
        for (const maze::Direction step : *path) {
            route.push_back(maze::neighbour(route.back(), step));
        }
        figure.notes = {Message("sheet.maze.answer").with("steps", std::ssize(*path))};
    }
    figure.draw = [&puzzle, route](Svg& svg, std::span<const Panel> panels) {
        draw_maze(svg, panels[0], puzzle, route);
    };
    return figure;
}

Result<Figure> figure_of(const cheese::Puzzle& puzzle, Document document,
                         const Progress& /*progress*/) {
    const bool is_key = document == Document::answers;
    cheese::Hunt hunt(puzzle);
    const cheese::Score best = hunt.compute_optimal_score_dp();
    const std::size_t digits = std::max(most_digits(puzzle.values), most_digits(hunt.dp_table()));
    Figure figure{.title = Message("game.cheese"),
                  .rules = Message(is_key ? "sheet.cheese.key" : "sheet.cheese.rules"),
                  .code = cheese::to_code(puzzle),
                  .label = puzzle.label,
                  .size = puzzle.values.size(),
                  .panels = 2,
                  .smallest_cell = std::max(8.0, 4 * static_cast<double>(digits))};
    if (cheese::is_weighted(puzzle)) {
        figure.notes.emplace_back("sheet.cheese.weighted");
    }
    if (puzzle.rules.count_start) {
        figure.notes.emplace_back("sheet.cheese.count_start");
    }
    if (puzzle.rules.minimise) {
        figure.notes.emplace_back("sheet.cheese.minimise");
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

}  // namespace marelle::sheets
