#include "games/maze/services/services.hpp"

#include "base/text.hpp"
#include "games/maze/bots/plug.hpp"
#include "games/maze/files/file.hpp"
#include "games/maze/front/sheet.hpp"
#include "games/maze/services/routes.hpp"

namespace marelle::maze {
namespace {

using marking::Value;
using marking::Values;

Value walls_value(const Walls& walls) {
    return marking::rows_value(
        walls.size(), [&](Position cell) { return Value::string(cell_text(walls, cell)); });
}

/// Adds the call on a part of its maze, with each position moved to the nearest cell of that part,
/// unless two of them would then meet.
void add_cropped(std::vector<Values>& calls, Values arguments, const marking::Crop& crop) {
    const Walls whole = walls_of(arguments.front());
    Walls walls(crop.size);
    for (const Position cell : Positions(crop.size)) {
        const Position from{cell.row + crop.corner.row, cell.column + crop.corner.column};
        for (const Direction side : {Direction::right, Direction::down}) {
            walls.set_wall(cell, side, whole.has_wall(from, side));
        }
    }
    arguments.front() = walls_value(walls);
    std::vector<Position> taken;
    for (Value& argument : arguments) {
        if (const std::optional<Position> cell = position_of(argument, whole.size())) {
            const Position moved{
                std::clamp(cell->row - crop.corner.row, 0, crop.size.rows - 1),
                std::clamp(cell->column - crop.corner.column, 0, crop.size.columns - 1)};
            if (std::find(taken.begin(), taken.end(), moved) != taken.end()) {
                return;
            }
            taken.push_back(moved);
            argument.items = place_value(moved).items;
        }
    }
    calls.push_back(std::move(arguments));
}

/// For a call with two ends: the same between two cells of its shortest route, in the part of the
/// maze around them. A search mostly goes wrong in one place.
void add_stretches(std::vector<Values>& calls, const Values& arguments) {
    const Size size = marking::size_of(arguments[0]);
    const std::vector<Position> route = shortest_route(arguments);
    const std::size_t stride = route.size() / 20 + 1;
    for (std::size_t first = 0; first < route.size(); first += stride) {
        Position low = route[first];
        Position high = low;
        for (std::size_t last = first + 1; last < route.size(); ++last) {
            low = {std::min(low.row, route[last].row), std::min(low.column, route[last].column)};
            high = {std::max(high.row, route[last].row), std::max(high.column, route[last].column)};
            const Position corner{std::max(low.row - 1, 0), std::max(low.column - 1, 0)};
            const Size part{std::min(high.row + 2, size.rows) - corner.row,
                            std::min(high.column + 2, size.columns) - corner.column};
            if ((route.size() - 1 - last) % stride == 0 && part != size) {
                Values call = arguments;
                call[1].items = place_value(route[first]).items;
                call[2].items = place_value(route[last]).items;
                add_cropped(calls, std::move(call), {corner, part});
            }
        }
    }
}

std::vector<Values> smaller_mazes(const Values& arguments) {
    std::vector<Values> calls;
    for (const marking::Crop& crop : marking::crops_of(marking::size_of(arguments.front()))) {
        add_cropped(calls, arguments, crop);
    }
    if (!calls.empty() && asks_for_a_route({arguments})) {
        add_stretches(calls, arguments);
    }
    std::stable_sort(calls.begin(), calls.end(), [](const Values& left, const Values& right) {
        return marking::size_of(left.front()).area() < marking::size_of(right.front()).area();
    });
    return calls;
}

/// The first position among the arguments is the start, and the others are exits.
void draw_maze_call(sheets::Svg& svg, const sheets::Panel& panel,
                    const marking::Values& arguments) {
    std::vector<Position> places;
    for (const Value& argument : arguments) {
        if (const std::optional<Position> cell = position_of(argument, panel.size)) {
            places.push_back(*cell);
        }
    }
    draw_walls(svg, panel, walls_of(arguments.front()));
    draw_ends(svg, panel, places);
}

}  // namespace

Value place_value(Position cell) {
    return Value::pair(cell.column, cell.row);
}

bool is_maze(const Value& rows) {
    return is_grid_of(rows, [](const Value& cell) {
        return cell.text.size() == move_letters.size() && made_of(cell.text, "01");
    });
}

std::array<int, 2> x_and_y(Position cell) {
    return {cell.column, cell.row};
}

Values arguments_of(const Walls& walls, Position start, Position exit) {
    return {walls_value(walls), place_value(start), place_value(exit)};
}

Walls walls_of(const Value& rows) {
    Walls walls(marking::size_of(rows));
    for (const Position cell : Positions(walls.size())) {
        for (const Direction side : {Direction::right, Direction::down}) {
            walls.set_wall(cell, side, cell_of(rows, cell).text[static_cast<int>(side)] == '1');
        }
    }
    return walls;
}

std::optional<Position> position_of(const Value& value, Size size) {
    const auto is_below = [&value](std::size_t rank, int side) {
        const Value& part = value.items[rank];
        return part.kind == Value::Kind::integer && part.number >= 0 && part.number < side;
    };
    if (!value.is_sequence() || value.items.size() != 2 || !is_below(0, size.columns) ||
        !is_below(1, size.rows)) {
        return std::nullopt;
    }
    return Position{static_cast<int>(value.items[1].number),
                    static_cast<int>(value.items[0].number)};
}

marking::Services exercise_services(Game /*game*/) {
    return {exercise_stocks(),
            route_judges(),
            {{"maze", is_maze, x_and_y, smaller_mazes, draw_maze_call}},
            {bots::trial()}};
}

Operations exercise_operations(Game /*game*/) {
    Operations operations = bots::operations();
    operations.push_back({"maze.route", follow_route});
    return operations;
}

}  // namespace marelle::maze
