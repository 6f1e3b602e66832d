#pragma once

#include "front/request.hpp"
#include "marking/services.hpp"

/// The routes that pupils' functions return, judged once for the marking and for the replay.
namespace marelle::maze {

/// True if the call's arguments start with a maze and two of its cells.
bool asks_for_a_route(const marking::Case& call);

/// The cells of a shortest route of such a call, or its start alone if there is none.
std::vector<Position> shortest_route(const marking::Values& arguments);

/// `maze.route`, which wants a shortest one, and `maze.any_route`.
std::vector<marking::Judge> route_judges();

/// The operation that says where a result leads, and what is wrong with it.
Result<Json> follow_route(Request& request);

}  // namespace marelle::maze
