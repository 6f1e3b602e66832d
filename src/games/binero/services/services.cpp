#include "games/binero/services/services.hpp"

#include "games/binero/services/grids.hpp"
#include "games/binero/services/judges.hpp"
#include "marelle/binero_classroom.hpp"
#include "sheets/drawings.hpp"

namespace marelle::binero {
namespace {

marking::Value classroom_value(const Board& board) {
    const Grille grille = to_grille(board);
    return marking::rows_value(board.size(), [&grille](Position cell) {
        return marking::Value::string(grille[cell.row][cell.column]);
    });
}

/// The grids that `make` gives for each side of the assignment.
template <std::vector<Board> (*make)(int side)>
std::vector<marking::Value> for_each_side() {
    std::vector<marking::Value> grids;
    for (const int side : {4, 6, 8}) {
        for (const Board& board : make(side)) {
            grids.push_back(classroom_value(board));
        }
    }
    return grids;
}

/// Puzzles of each level up to `hardest` that exists at that side.
template <Level hardest, int count>
std::vector<Board> puzzles_up_to(int side) {
    Random random(static_cast<std::uint64_t>(side));
    std::vector<Board> grids;
    for (const Level level : {Level::easy, Level::medium, Level::hard}) {
        for (int made = 0; made < count && level <= hardest; ++made) {
            if (const Result<Puzzle> puzzle = generate({{side, side}, level}, random)) {
                grids.push_back(puzzle->clues);
            }
        }
    }
    return grids;
}

bool is_classroom_grid(const marking::Value& rows) {
    return is_grid_of(rows, is_classroom_cell);
}

std::optional<marking::Value> solve_classroom_grid(const marking::Value& rows) {
    Grille grille(rows.items.size());
    for (const Position cell : Positions(size_of(rows))) {
        grille[cell.row].push_back(cell_of(rows, cell).text);
    }
    constexpr int most_reports = 200;
    int reports = 0;
    const Progress progress = [&reports](double /*done*/) { return ++reports < most_reports; };
    const Result<Board> clues = to_board(grille);
    const std::optional<Board> solution = clues ? solve({*clues}, progress).solution : std::nullopt;
    return solution ? std::optional(classroom_value(*solution)) : std::nullopt;
}

void draw_grid_call(sheets::Svg& svg, const sheets::Panel& panel,
                    const marking::Values& arguments) {
    for (const Position cell : Positions(panel.size)) {
        svg.centred(panel.centre_of(cell), cell_of(arguments.front(), cell).text,
                    {0.6 * panel.cell});
    }
    draw_grid(svg, panel);
    draw_coordinates(svg, panel, sheets::from_zero, sheets::from_zero);
}

}  // namespace

marking::Services exercise_services(Game /*game*/) {
    return {{{"binero.grids", for_each_side<grids_to_verify>},
             {"binero.solutions", for_each_side<winning_grids>},
             {"binero.puzzles", for_each_side<puzzles_up_to<Level::hard, 8>>},
             {"binero.easy", for_each_side<puzzles_up_to<Level::easy, 20>>}},
            exercise_judges(),
            {{"binero", is_classroom_grid, marking::row_and_column, nullptr, draw_grid_call,
              solve_classroom_grid}}};
}

}  // namespace marelle::binero
