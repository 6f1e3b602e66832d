#include <array>

#include "games/maze/services/services.hpp"

namespace marelle::maze {
namespace {

using marking::Value;

Value stock_maze(const Walls& walls, Position start, Position exit) {
    return Value::tuple(arguments_of(walls, start, exit));
}

/// Each inner wall stands by chance, which gives loops, ties and parts that cannot be reached.
Walls draw_walls(Size size, int percent, Random& random) {
    Walls walls(size);
    for (const Position cell : Positions(size)) {
        walls.set_wall(cell, Direction::right, random.chance(percent));
        walls.set_wall(cell, Direction::down, random.chance(percent));
    }
    return walls;
}

void add_mazes(std::vector<Value>& mazes, Size size, int count, Random& random) {
    const int cells = static_cast<int>(size.area());
    for (int made = 0; made < count; ++made) {
        const int percent = random.between(15, 45);
        const Walls walls = draw_walls(size, percent, random);
        const int start = random.below(cells);
        // The exit is never on the start.
        const int exit = (start + random.between(1, cells - 1)) % cells;
        mazes.push_back(stock_maze(walls, size.position_of(start), size.position_of(exit)));
    }
}

/// A search that heads for the exit, and keeps the first way that it finds to a cell, is two moves
/// too long here; drawn mazes show that once in hundreds. Which of the mirror images shows it
/// depends on the order of the pupil's directions.
void add_lures(std::vector<Value>& mazes) {
    constexpr Size size{3, 4};
    constexpr std::array<std::string_view, 12> sides{"1010", "0011", "0110", "1110",
                                                     "1100", "1010", "0100", "1100",
                                                     "1001", "0001", "0001", "0101"};
    for (const bool upside_down : {false, true}) {
        for (const bool mirrored : {false, true}) {
            const auto image = [&](Position cell) {
                return Position{upside_down ? size.rows - 1 - cell.row : cell.row,
                                mirrored ? size.columns - 1 - cell.column : cell.column};
            };
            Walls walls(size);
            for (const Position cell : Positions(size)) {
                const std::string_view text = sides.at(size.index_of(image(cell)));
                walls.set_wall(cell, Direction::right, text[mirrored ? 0 : 1] == '1');
                walls.set_wall(cell, Direction::down, text[upside_down ? 2 : 3] == '1');
            }
            mazes.push_back(stock_maze(walls, image({1, 0}), image({0, 3})));
        }
    }
}

/// One corridor that goes to and fro through every cell: no route is longer.
Walls winding_walls(Size size) {
    Walls walls(size);
    for (const Position cell : Positions(size)) {
        const int turn = cell.row % 2 == 0 ? size.columns - 1 : 0;
        walls.set_wall(cell, Direction::right, false);
        walls.set_wall(cell, Direction::down, cell.column != turn);
    }
    return walls;
}

Puzzle carved(Size size, Algorithm algorithm, int loops, Random& random) {
    return *generate({.size = size, .algorithm = algorithm, .loops = loops}, random);
}

std::vector<Value> small_mazes() {
    std::vector<Value> mazes;
    Random random(1);
    for (const Size size : {Size{2, 2}, {2, 3}, {3, 2}, {3, 3}, {3, 4}, {4, 3}, {4, 4}}) {
        add_mazes(mazes, size, 30, random);
    }
    add_lures(mazes);
    for (const Size size : {Size{1, 2}, {2, 1}, {1, 5}, {5, 1}, {5, 5}, {4, 8}, {8, 4}, {10, 10}}) {
        add_mazes(mazes, size, 8, random);
    }
    return mazes;
}

std::vector<Value> perfect_mazes() {
    std::vector<Value> mazes;
    Random random(2);
    for (const Size size : {Size{2, 2}, {2, 3}, {3, 2}, {3, 3}, {4, 4}, {4, 6}, {8, 8}, {15, 15}}) {
        for (int made = 0; made < 8; ++made) {
            const Puzzle puzzle = carved(size, Algorithm::wilson, 0, random);
            mazes.push_back(stock_maze(puzzle.walls, puzzle.start, puzzle.exits.front()));
        }
    }
    return mazes;
}

/// Long strips, both ways, from end to end. A bound or an index taken from the wrong side goes
/// unseen on a maze that is nearly square, and drawn walls would cut a strip short.
std::vector<Value> thin_mazes() {
    std::vector<Value> mazes;
    Random random(4);
    for (const Size wide : {Size{1, 9}, {1, 24}, {2, 12}, {3, 18}}) {
        for (const Size size : {wide, Size{wide.columns, wide.rows}}) {
            const Position last{size.rows - 1, size.columns - 1};
            mazes.push_back(stock_maze(winding_walls(size), {0, 0}, last));
            // A single row can be carved in one way only.
            const Walls walls = wide.rows == 1 ? winding_walls(size)
                                               : carved(size, Algorithm::wilson, 20, random).walls;
            mazes.push_back(stock_maze(walls, last, {0, 0}));
        }
    }
    return mazes;
}

/// The longest route, then many mazes with loops, from corner to corner: a search that is slightly
/// too eager is wrong on a tenth of those, and on almost no small one.
std::vector<Value> large_mazes() {
    constexpr Size size{15, 15};
    constexpr std::array<Position, 4> corners{{{0, 0}, {0, 14}, {14, 14}, {14, 0}}};
    std::vector<Value> mazes{stock_maze(winding_walls(size), corners[0], corners[2])};
    Random random(3);
    for (int made = 0; made < 100; ++made) {
        const Algorithm algorithm = made % 3 == 0 ? Algorithm::backtracker : Algorithm::wilson;
        const Puzzle puzzle = carved(size, algorithm, made < 2 ? 0 : 10 + made / 3, random);
        mazes.push_back(stock_maze(puzzle.walls, corners.at(made % 4), corners.at((made + 2) % 4)));
    }
    return mazes;
}

}  // namespace

std::vector<marking::Stock> exercise_stocks() {
    return {{"maze.small", small_mazes},
            {"maze.perfect", perfect_mazes},
            {"maze.thin", thin_mazes},
            {"maze.large", large_mazes}};
}

}  // namespace marelle::maze
