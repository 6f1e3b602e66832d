#pragma once

#include <optional>
#include <string>
#include <vector>

#include "marelle/cheese.hpp"
#include "marelle/grid.hpp"
#include "marelle/maze.hpp"
#include "marelle/message.hpp"
#include "marking/exercise.hpp"
#include "marking/value.hpp"

namespace marelle::marking {

/// One call, and a right answer to it.
struct Case {
    std::vector<Value> arguments;
    Value expected;
    /// The likely cause if this call is the first that is too slow; most have none.
    Message if_slow;
};

/// Why an answer is wrong. Positions are cells of the call's first argument.
struct Fault {
    /// The rule at stake.
    Message rule;
    /// The cells that show it.
    std::vector<Position> cells;
    /// For a path: the one returned, as far as it is legal, and a right one.
    std::vector<Position> trail;
    std::vector<Position> right_trail;
};

/// Says what is wrong with `got`; nothing if the statement allows it.
using Judge = std::optional<Fault> (*)(const Case& call, const Value& got);

/// The calls to one function, smallest first, so that the first to fail is the one to show.
struct Check {
    std::vector<Case> cases;
    Judge judge = nullptr;
    /// True if the statement gives None a meaning, so that it is no sign of a missing `return`.
    bool none_is_an_answer = false;
};

/// An exercise with a check for each of its functions, in the same order.
struct Suite {
    Exercise exercise;
    std::vector<Check> checks;
};

/// The cases are the same on every run and platform, and hold only inputs that the statement
/// defines.
Suite make_suite(Exercise exercise);

std::vector<Check> binero_checks();
std::vector<Check> maze_checks();
std::vector<Check> cheese_checks();

/// The puzzle that a case of that game is about.
maze::Puzzle maze_of(const Case& call);
cheese::Puzzle cheese_of(const Case& call);

/// A grid as a list of rows, where `to_value` gives each cell.
template <class ToValue>
Value rows_value(Size size, const ToValue& to_value) {
    Value rows = Value::list(std::vector<Value>(size.rows, Value::list({})));
    for (const Position cell : Positions(size)) {
        rows.items[cell.row].items.push_back(to_value(cell));
    }
    return rows;
}

/// The reverse: the size of a list of rows, and one of its cells.
inline Size size_of(const Value& rows) {
    return {static_cast<int>(rows.items.size()), static_cast<int>(rows.items.front().items.size())};
}
inline const Value& cell_of(const Value& rows, Position cell) {
    return rows.items[cell.row].items[cell.column];
}

}  // namespace marelle::marking
