#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "marelle/grid.hpp"
#include "marelle/message.hpp"
#include "marking/entry.hpp"
#include "marking/value.hpp"
#include "sheets/figure.hpp"

/// What the games offer to exercises by name. docs/exercises.md lists it for teachers.
namespace marelle::marking {

/// One call, and the model's answer to it.
struct Case {
    Values arguments;
    Value expected;
    /// The arguments as the model leaves them, if it changes them.
    Values after;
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

/// Inputs for cases, smallest first, and the same on every run and platform.
struct Stock {
    std::string_view name;
    std::vector<Value> (*make)();
};

struct Judge {
    std::string_view name;
    /// True if `rule` can be asked about that case.
    bool (*fits)(const Case& call);
    /// What is wrong with `got`; nothing if it is right. The pupil's code calls the first argument
    /// `parameter`.
    std::optional<Fault> (*rule)(const Case& call, const Value& got, std::string_view parameter);
};

/// A way to see a call's first argument as a grid.
struct Board {
    std::string_view name;
    bool (*fits)(const Value& grid);
    /// A cell as the game's other commands write it.
    std::array<int, 2> (*place)(Position cell);
    /// Simpler calls like one whose grid fits, the simplest first. It may be null.
    std::vector<Values> (*shrink)(const Values& arguments);
    /// Draws such a call for a printed sheet.
    void (*draw)(sheets::Svg& svg, const sheets::Panel& panel, const Values& arguments);
    /// A winning grid that keeps what a grid that fits holds, if one is soon found. It may be null.
    std::optional<Value> (*solve)(const Value& grid) = nullptr;
};

class Trial;
struct HandIn;
struct Suite;

struct TrialKind {
    /// It starts with its game's name and a dot.
    std::string_view name;
    /// The files that it adds to the handout, or what is wrong with an exercise's `settings`.
    Result<std::vector<TextFile>> (*accept)(std::string_view settings);
    /// For settings that it accepts. `suite` must outlive the trial.
    std::shared_ptr<Trial> (*begin)(std::string_view settings, const Suite& suite,
                                    const HandIn& hand_in);
};

struct Services {
    std::vector<Stock> stocks;
    std::vector<Judge> judges;
    std::vector<Board> boards;
    std::vector<TrialKind> trials;

    void add(const Services& others);
};

/// The one of `services` that is called `name`, or null.
template <class Service>
const Service* service_named(const std::vector<Service>& services, std::string_view name) {
    const auto found = std::find_if(services.begin(), services.end(),
                                    [name](const Service& each) { return each.name == name; });
    return found == services.end() ? nullptr : &*found;
}

/// The judge of cases that name none. Any true or false value but None stands for a boolean.
std::optional<Fault> judge_plainly(const Case& call, const Value& got);

/// Row and column from 1: the usual `Board::place`.
std::array<int, 2> row_and_column(Position cell);

/// True for a list of rows, at least one, all of the same length, whose cells pass `is_cell`.
bool is_grid_of(const Value& rows, bool (*is_cell)(const Value&));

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

/// A rectangle within a grid.
struct Crop {
    Position corner;
    Size size;
};

/// About 150 smaller rectangles of a grid, smallest first. A grid that is easy to read has none.
std::vector<Crop> crops_of(Size size);

}  // namespace marelle::marking
