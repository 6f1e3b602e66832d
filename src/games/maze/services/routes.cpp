#include "games/maze/services/routes.hpp"

#include <nlohmann/json.hpp>

#include "base/json_list.hpp"
#include "base/text.hpp"
#include "games/maze/services/services.hpp"

namespace marelle::maze {
namespace {

using marking::Case;
using marking::Fault;
using marking::Value;
using marking::Values;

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
    const Walls walls = walls_of(call.arguments[0]);
    std::vector<Position> trail{*position_of(call.arguments[1], walls.size())};
    for (const char letter : moves) {
        const std::size_t side = move_letters.find(letter);
        if (walls.has_wall(trail.back(), static_cast<Direction>(side))) {
            break;
        }
        trail.push_back(neighbour(trail.back(), static_cast<Direction>(side)));
    }
    return trail;
}

template <bool must_be_shortest>
std::optional<Fault> judge_route(const Case& call, const Value& got, std::string_view /*name*/) {
    const std::string shortest = read_moves(call.expected).value_or("");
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
    } else if (must_be_shortest && moves->size() > shortest.size()) {
        fault.rule = Message("marking.maze.longer")
                         .with("length", std::ssize(*moves))
                         .with("shortest", std::ssize(shortest));
    } else {
        return std::nullopt;
    }
    return fault;
}

/// What a right function returns for a call.
Value shortest_moves(const Values& arguments) {
    const Walls walls = walls_of(arguments[0]);
    const Position start = *position_of(arguments[1], walls.size());
    const Position exit = *position_of(arguments[2], walls.size());
    const auto path = solve(Puzzle{walls, start, {exit}, Mode::exit}).path;
    return path ? Value::string(to_letters(*path)) : Value{};
}

/// The moves of `got`, which may also list neighbouring cells from the start.
std::optional<std::string> moves_in(const Case& call, const Value& got) {
    const Size size = marking::size_of(call.arguments[0]);
    std::optional<Position> cell = position_of(call.arguments[1], size);
    if (got.items.empty() || position_of(got.items.front(), size) != cell) {
        return read_moves(got);
    }
    std::string moves;
    for (std::size_t rank = 1; rank < got.items.size(); ++rank) {
        const std::optional<Position> next = position_of(got.items[rank], size);
        for (std::size_t side = 0; side < move_letters.size(); ++side) {
            if (neighbour(*cell, static_cast<Direction>(side)) == next) {
                moves += move_letters[side];
            }
        }
        if (moves.size() < rank) {
            return std::nullopt;
        }
        cell = next;
    }
    return moves;
}

}  // namespace

bool asks_for_a_route(const Case& call) {
    const Values& arguments = call.arguments;
    return arguments.size() >= 3 && is_maze(arguments[0]) &&
           position_of(arguments[1], marking::size_of(arguments[0])) &&
           position_of(arguments[2], marking::size_of(arguments[0]));
}

std::vector<Position> shortest_route(const Values& arguments) {
    return walk({arguments}, shortest_moves(arguments).text);
}

std::vector<marking::Judge> route_judges() {
    return {{"maze.route", asks_for_a_route, judge_route<true>},
            {"maze.any_route", asks_for_a_route, judge_route<false>}};
}

Result<Json> follow_route(Request& request) {
    Case call{marking::from_harness(parse_json(request.fields.text("call"))).items};
    const Value got = marking::from_harness(parse_json(request.fields.text("got")));
    if (!asks_for_a_route(call)) {
        request.fields.blame("call");
    }
    return request.check().map([&] {
        call.expected = shortest_moves(call.arguments);
        Json json;
        json["letters"] = call.expected.text;
        json["best"] = call.expected.kind == Value::Kind::none
                           ? Json::array()
                           : list_of(walk(call, call.expected.text), x_and_y);
        if (const std::optional<std::string> moves = moves_in(call, got)) {
            json["path"] = list_of(walk(call, *moves), x_and_y);
            if (const auto fault = judge_route<false>(call, Value::string(*moves), "")) {
                json["fault"] = fault->rule.text(request.language);
            }
        }
        return json;
    });
}

}  // namespace marelle::maze
