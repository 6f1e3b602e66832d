#pragma once

#include <span>
#include <string>

#include "cli/terminal.hpp"
#include "protocol/turn.hpp"

/// The games as text. Whatever colour shows, signs show too when there is no colour.
namespace marelle::cli {

/// The cells that a hint or a check points at.
struct Highlight {
    std::optional<Position> target;
    std::vector<Position> cells;
    Ink ink = Ink::accent;
};

std::string binero_board(const binero::View& view, const Highlight& highlight,
                         const Terminal& terminal);

/// The maze as the player sees it; with `chalk`, with the walls met and the passages taken.
std::string maze_board(const maze::View& view, bool chalk, const Terminal& terminal);

/// The maze with all its walls, the `steps` walked with their hits, and a `route` from the start.
std::string revealed_maze(const maze::Puzzle& puzzle, std::span<const maze::Step> steps,
                          std::span<const maze::Direction> route, const Terminal& terminal);

/// The cheese grid with `path` as arrows. If `eaten`, Rémy stands at its end and its cheese is
/// gone.
std::string cheese_board(const cheese::Puzzle& puzzle, std::span<const Position> path, bool eaten,
                         const Terminal& terminal, int first = 1);

/// The table's values, with `path` as arrows.
std::string score_table(const Grid<cheese::Score>& table, std::span<const Position> path,
                        const Terminal& terminal, int first = 1);

}  // namespace marelle::cli
