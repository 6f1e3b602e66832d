#include <array>

#include "base/text.hpp"
#include "games/maze/files/file.hpp"
#include "marelle/maze.hpp"
#include "marking/cases.hpp"

namespace marelle::marking {
namespace {

using maze::Direction;

/// In the order of `Direction`.
constexpr std::string_view move_letters = "qdzs";

Value place_value(Position cell) {
    return Value::pair(cell.column, cell.row);
}

Position place_of(const Value& pair) {
    return {static_cast<int>(pair.items[1].number), static_cast<int>(pair.items[0].number)};
}

Case maze_case(const maze::Walls& walls, Position start, Position exit) {
    const Value rows = rows_value(
        walls.size(), [&](Position cell) { return Value::string(maze::cell_text(walls, cell)); });
    const maze::Route route = maze::solve({walls, start, {exit}, maze::Mode::exit});
    return {{rows, place_value(start), place_value(exit)},
            route.path ? Value::string(maze::to_letters(*route.path)) : Value{}};
}

/// Each inner wall stands by chance, which gives loops, ties and parts that cannot be reached.
maze::Walls draw_walls(Size size, int percent, Random& random) {
    maze::Walls walls(size);
    for (const Position cell : Positions(size)) {
        walls.set_wall(cell, Direction::right, random.chance(percent));
        walls.set_wall(cell, Direction::down, random.chance(percent));
    }
    return walls;
}

void add_mazes(std::vector<Case>& cases, Size size, int count, Random& random) {
    const int cells = static_cast<int>(size.area());
    for (int made = 0; made < count; ++made) {
        const int percent = random.between(15, 45);
        const maze::Walls walls = draw_walls(size, percent, random);
        const int start = random.below(cells);
        // The exit is never on the start.
        const int exit = (start + random.between(1, cells - 1)) % cells;
        cases.push_back(maze_case(walls, size.position_of(start), size.position_of(exit)));
    }
}

/// A search that heads for the exit, and keeps the first way that it finds to a cell, is two moves
/// too long here; drawn mazes show that once in hundreds. Which of the mirror images shows it
/// depends on the order of the pupil's directions.
void add_lures(std::vector<Case>& cases) {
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
            maze::Walls walls(size);
            for (const Position cell : Positions(size)) {
                const std::string_view text = sides.at(size.index_of(image(cell)));
                walls.set_wall(cell, Direction::right, text[mirrored ? 0 : 1] == '1');
                walls.set_wall(cell, Direction::down, text[upside_down ? 2 : 3] == '1');
            }
            cases.push_back(maze_case(walls, image({1, 0}), image({0, 3})));
        }
    }
}

/// One corridor that goes to and fro through every cell: no route is longer.
maze::Walls winding_walls(Size size) {
    maze::Walls walls(size);
    for (const Position cell : Positions(size)) {
        const int turn = cell.row % 2 == 0 ? size.columns - 1 : 0;
        walls.set_wall(cell, Direction::right, false);
        walls.set_wall(cell, Direction::down, cell.column != turn);
    }
    return walls;
}

/// Mazes of the statement's largest size: real ones with more and more loops, the longest route,
/// and an open room, whose 40 million shortest ways stop a search that visits a cell twice.
void add_large_mazes(std::vector<Case>& cases, Random& random) {
    constexpr Size size{15, 15};
    const auto add = [&](const maze::Walls& walls) {
        cases.push_back(maze_case(walls, {0, 0}, {size.rows - 1, size.columns - 1}));
    };
    for (const int loops : {0, 10, 30}) {
        const Result<maze::Puzzle> puzzle = maze::generate(
            {.size = size, .algorithm = maze::Algorithm::backtracker, .loops = loops}, random);
        assert(puzzle);
        add(puzzle->walls);
    }
    add(winding_walls(size));
    add(draw_walls(size, 0, random));
    cases.back().if_slow = Message("marking.maze.mark_early");
}

/// The moves of a string, or of a list of letters, in either case.
std::optional<std::string> read_moves(const Value& value) {
    std::string moves = value.kind == Value::Kind::text ? value.text : "";
    for (const Value& item : value.items) {
        moves += item.kind == Value::Kind::text ? item.text : "?";
    }
    moves = lower_case(moves);
    const bool is_moves = value.kind == Value::Kind::text || value.is_sequence();
    return is_moves && made_of(moves, move_letters) ? std::optional(moves) : std::nullopt;
}

/// The cells that `moves` go through, up to the first wall.
std::vector<Position> walk(const Case& call, std::string_view moves) {
    std::vector<Position> trail{place_of(call.arguments[1])};
    for (const char letter : moves) {
        const std::size_t side = move_letters.find(letter);
        if (cell_of(call.arguments[0], trail.back()).text[side] == '1') {
            break;
        }
        trail.push_back(maze::neighbour(trail.back(), static_cast<Direction>(side)));
    }
    return trail;
}

std::optional<Fault> judge_route(const Case& call, const Value& got) {
    const std::string& shortest = call.expected.text;
    if (call.expected.kind == Value::Kind::none) {
        return got.kind == Value::Kind::none ? std::nullopt
                                             : std::optional(Fault{Message("marking.maze.none")});
    }
    Fault fault{.right_trail = walk(call, shortest)};
    const std::optional<std::string> moves = read_moves(got);
    if (!moves) {
        fault.rule = got.kind == Value::Kind::none ? Message("marking.maze.exists")
                                                   : Message("marking.maze.form");
        return fault;
    }
    fault.trail = walk(call, *moves);
    const std::string last = to_python(place_value(fault.trail.back()));
    if (fault.trail.size() <= moves->size()) {
        fault.cells = {fault.trail.back()};
        fault.rule = Message("marking.maze.wall")
                         .with("rank", std::ssize(fault.trail))
                         .with("letter", moves->substr(fault.trail.size() - 1, 1))
                         .with("place", last);
    } else if (fault.trail.back() != fault.right_trail.back()) {
        fault.cells = {fault.trail.back()};
        fault.rule = Message("marking.maze.elsewhere").with("place", last);
    } else if (moves->size() > shortest.size()) {
        fault.rule = Message("marking.maze.longer")
                         .with("length", std::ssize(*moves))
                         .with("shortest", std::ssize(shortest));
    } else {
        return std::nullopt;
    }
    return fault;
}

}  // namespace

maze::Puzzle maze_of(const Case& call) {
    const Value& rows = call.arguments[0];
    maze::Walls walls(size_of(rows));
    for (const Position cell : Positions(walls.size())) {
        for (const Direction side : {Direction::right, Direction::down}) {
            walls.set_wall(cell, side, cell_of(rows, cell).text[static_cast<int>(side)] == '1');
        }
    }
    return {walls, place_of(call.arguments[1]), {place_of(call.arguments[2])}, maze::Mode::exit};
}

std::vector<Check> maze_checks() {
    Check route{.judge = judge_route, .none_is_an_answer = true};
    Random random(1);
    for (const Size size : {Size{2, 2}, {2, 3}, {3, 2}, {3, 3}, {3, 4}, {4, 3}, {4, 4}}) {
        add_mazes(route.cases, size, 30, random);
    }
    add_lures(route.cases);
    for (const Size size : {Size{1, 2}, {2, 1}, {1, 5}, {5, 1}, {5, 5}, {4, 8}, {8, 4}, {10, 10}}) {
        add_mazes(route.cases, size, 8, random);
    }
    add_large_mazes(route.cases, random);
    return {route};
}

}  // namespace marelle::marking
