#include "games/cheese/services/services.hpp"

#include <nlohmann/json.hpp>
#include <span>

#include "base/json_list.hpp"
#include "sheets/drawings.hpp"

namespace marelle::cheese {
namespace {

using marking::Case;
using marking::Fault;
using marking::Value;
using marking::Values;

bool is_table(const Value& rows) {
    return is_grid_of(rows, [](const Value& cell) {
        constexpr std::int64_t heaviest = 1'000'000'000;
        return cell.kind == Value::Kind::integer && cell.number >= -heaviest &&
               cell.number <= heaviest;
    });
}

/// A path's positions as the pupil writes them, from 1, if that is what `value` holds.
std::optional<std::vector<Position>> read_positions(const Value& value) {
    const auto is_rank = [](const Value& part) {
        return part.is_whole() && part.number > -1000 && part.number < 1000;
    };
    std::vector<Position> path;
    for (const Value& item : value.items) {
        if (item.items.size() != 2 || !is_rank(item.items[0]) || !is_rank(item.items[1])) {
            return std::nullopt;
        }
        path.push_back({static_cast<int>(item.items[0].number) - 1,
                        static_cast<int>(item.items[1].number) - 1});
    }
    return path.empty() ? std::nullopt : std::optional(path);
}

std::int64_t eaten_on(const std::vector<Position>& path, const Value& grid) {
    std::int64_t eaten = 0;
    for (const Position cell : path) {
        eaten += cell_of(grid, cell).number;
    }
    return eaten;
}

std::string ranks_text(Position cell) {
    return to_python(Value::pair(cell.row + 1, cell.column + 1));
}

/// Follows `path` into `trail` for as long as it is legal, and says which rule it breaks.
std::optional<Message> follow_path(const std::vector<Position>& path, Size size,
                                   std::vector<Position>& trail) {
    const Position end{size.rows - 1, size.columns - 1};
    if (path.front() == Position{-1, -1}) {
        return Message("marking.cheese.from_zero");
    }
    if (path.front() != Position{0, 0}) {
        return path.back() == Position{0, 0} ? Message("marking.cheese.backwards")
                                             : Message("marking.cheese.start");
    }
    trail.push_back(path.front());
    for (const Position cell : std::span(path).subspan(1)) {
        const Position from = trail.back();
        if (cell != Position{from.row + 1, from.column} &&
            cell != Position{from.row, from.column + 1}) {
            return Message("marking.cheese.step")
                .with("from", ranks_text(from))
                .with("to", ranks_text(cell));
        }
        if (!size.contains(cell)) {
            return Message("marking.cheese.outside").with("to", ranks_text(cell));
        }
        trail.push_back(cell);
    }
    if (trail.back() != end) {
        return Message("marking.cheese.end").with("end", ranks_text(end));
    }
    return std::nullopt;
}

std::optional<Fault> judge_cheese_path(const Case& call, const Value& got,
                                       std::string_view /*name*/) {
    const Value& grid = call.arguments.front();
    Fault fault{.right_trail = *read_positions(call.expected)};
    const std::optional<std::vector<Position>> path = read_positions(got);
    if (!path) {
        fault.rule = Message("marking.cheese.form");
    } else if (const auto broken = follow_path(*path, marking::size_of(grid), fault.trail)) {
        fault.rule = *broken;
    } else if (eaten_on(*path, grid) < eaten_on(fault.right_trail, grid)) {
        fault.rule = Message("marking.cheese.poorer")
                         .with("eaten", eaten_on(*path, grid))
                         .with("best", eaten_on(fault.right_trail, grid));
    } else {
        return std::nullopt;
    }
    return fault;
}

std::optional<Fault> judge_cheese_score(const Case& call, const Value& got,
                                        std::string_view /*name*/) {
    if (alike(call.expected, got)) {
        return std::nullopt;
    }
    Hunt hunt(puzzle_of(call.arguments.front()));
    Message rule = got.is_whole()
                       ? Message("marking.cheese.score").with("best", call.expected.number)
                       : Message("marking.cheese.number");
    return Fault{.rule = std::move(rule), .right_trail = hunt.compute_optimal_path_dp()};
}

bool asks_for_a_score(const Case& call) {
    return !call.arguments.empty() && is_table(call.arguments.front()) && call.expected.is_whole();
}

bool asks_for_a_path(const Case& call) {
    const std::optional<std::vector<Position>> path = read_positions(call.expected);
    std::vector<Position> trail;
    return !call.arguments.empty() && is_table(call.arguments.front()) && path &&
           !follow_path(*path, marking::size_of(call.arguments.front()), trail);
}

/// Parts of the grid, then the whole of it with one row bare. A bare start stays bare.
std::vector<Values> smaller_tables(const Values& arguments) {
    const Value& rows = arguments.front();
    const Size size = marking::size_of(rows);
    std::vector<Values> calls;
    for (const marking::Crop& crop : marking::crops_of(size)) {
        calls.push_back({marking::rows_value(crop.size, [&](Position cell) {
            const Position from{cell.row + crop.corner.row, cell.column + crop.corner.column};
            return cell_of(rows, cell == Position{0, 0} ? cell : from);
        })});
    }
    for (int row = 0; row < size.rows && !calls.empty(); ++row) {
        Value barer = rows;
        barer.items[row].items.assign(size.columns, Value::integer(0));
        if (!equal(barer, rows)) {
            calls.push_back({std::move(barer)});
        }
    }
    return arguments.size() == 1 ? calls : std::vector<Values>();
}

void draw_table_call(sheets::Svg& svg, const sheets::Panel& panel,
                     const marking::Values& arguments) {
    for (const Position cell : Positions(panel.size)) {
        const std::int64_t weight = cell_of(arguments.front(), cell).number;
        const std::string text = weight == 0 ? "" : std::to_string(weight);
        svg.centred(panel.centre_of(cell), text,
                    sheets::fitted(text, {0.55 * panel.cell}, panel.cell));
    }
    draw_grid(svg, panel);
    draw_coordinates(svg, panel, sheets::from_one, sheets::from_one);
}

/// Says how far a recorded result is a legal path, and what it eats. A table is no path.
Result<Json> follow_cheese_path(Request& request) {
    const Value grid = marking::from_harness(parse_json(request.fields.text("grid")));
    const Value got = marking::from_harness(parse_json(request.fields.text("got")));
    if (!is_table(grid)) {
        request.fields.blame("grid");
    }
    return request.check().map([&] {
        Json json = Json::object();
        const Size size = marking::size_of(grid);
        const std::optional<std::vector<Position>> path = read_positions(got);
        if (!path || marking::size_of(got) == size) {
            return json;
        }
        std::vector<Position> trail;
        if (const std::optional<Message> broken = follow_path(*path, size, trail)) {
            json["fault"] = broken->text(request.language);
        } else {
            json["eaten"] = eaten_on(trail, grid);
        }
        json["path"] = list_of(trail, marking::row_and_column);
        return json;
    });
}

}  // namespace

Operations exercise_operations(Game /*game*/) {
    return {{"cheese.path", follow_cheese_path}};
}

Puzzle puzzle_of(const Value& rows) {
    Grid<std::int32_t> grid(marking::size_of(rows));
    for (const Position cell : grid.positions()) {
        grid[cell] = static_cast<std::int32_t>(cell_of(rows, cell).number);
    }
    return {grid};
}

marking::Services exercise_services(Game /*game*/) {
    return {exercise_stocks(),
            {{"cheese.score", asks_for_a_score, judge_cheese_score},
             {"cheese.path", asks_for_a_path, judge_cheese_path}},
            {{"cheese", is_table, marking::row_and_column, smaller_tables, draw_table_call}}};
}

}  // namespace marelle::cheese
