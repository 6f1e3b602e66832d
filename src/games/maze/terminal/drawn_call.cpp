#include "games/maze/terminal/board.hpp"
#include "games/maze/terminal/plug.hpp"

namespace marelle::maze {

std::string drawn_call(Game /*game*/, const marking::Case& call, const marking::Fault& fault,
                       const Terminal& terminal) {
    const Walls walls = walls_of(call.arguments.front());
    std::vector<Position> ends;
    for (const marking::Value& argument : call.arguments) {
        if (const std::optional<Position> cell = position_of(argument, walls.size())) {
            ends.push_back(*cell);
        }
    }
    if (ends.empty()) {
        ends.push_back({-1, -1});
    }
    const Puzzle puzzle{walls, ends.front(), {ends.begin() + 1, ends.end()}, Mode::exit};
    const auto route = fault.right_trail.empty() ? std::nullopt : solve(puzzle).path;
    return revealed_maze(puzzle, {}, route.value_or(std::vector<Direction>()), terminal);
}

}  // namespace marelle::maze
