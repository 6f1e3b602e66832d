#include "marelle/cheese.hpp"
#include "marking/cases.hpp"

namespace marelle::marking {
namespace {

using Cheeses = Grid<std::int32_t>;

/// The statement's large grid. Its 35 billion paths stop plain recursion.
constexpr Size large_hunt{20, 20};

/// Large grids where chance hides no fault of a memo. On the bare one, a memo that takes 0 for "not
/// known" saves nothing. The others have one best path, along two edges, so that a memo that mixes
/// up two cells, as the key `"111"` does, loses cheese.
void add_sparse_grids(std::vector<Cheeses>& grids) {
    Cheeses down_first(large_hunt);
    Cheeses right_first(large_hunt);
    for (int rank = 1; rank < large_hunt.rows; ++rank) {
        down_first[{rank, 0}] = down_first[{large_hunt.rows - 1, rank}] = 1;
        right_first[{0, rank}] = right_first[{rank, large_hunt.columns - 1}] = 1;
    }
    grids.insert(grids.end(), {down_first, right_first, Cheeses(large_hunt)});
}

/// Every grid up to 3×3 would be too many. These are all the smallest, then drawn ones, among
/// which many trap a greedy player, then the large ones.
std::vector<Cheeses> cheese_grids() {
    std::vector<Cheeses> grids;
    for (const Size size : {Size{2, 2}, {2, 3}, {3, 2}, {1, 1}, {1, 3}, {3, 1}}) {
        // The start holds no cheese, so its bit stays clear.
        for (unsigned bits = 0; bits < 1U << size.area(); bits += 2) {
            Cheeses& grid = grids.emplace_back(size);
            for (const Position cell : grid.positions()) {
                grid[cell] = static_cast<std::int32_t>(bits >> size.index_of(cell) & 1);
            }
        }
    }
    Random random(1);
    const auto draw = [&](Size size, int count) {
        for (int made = 0; made < count; ++made) {
            Cheeses& grid = grids.emplace_back(size);
            const int percent = random.between(25, 55);
            for (std::int32_t& value : grid.cells().subspan(1)) {
                value = random.chance(percent) ? 1 : 0;
            }
        }
    };
    for (const Size size : {Size{3, 3}, {3, 4}, {4, 3}, {4, 4}, {5, 5}}) {
        draw(size, 30);
    }
    for (const Size size : {Size{4, 7}, {7, 4}, {6, 6}, {7, 7}}) {
        draw(size, 8);
    }
    draw(large_hunt, 2);
    add_sparse_grids(grids);
    return grids;
}

/// A path's positions as the pupil writes them, from 1, if that is what `value` holds.
std::optional<std::vector<Position>> read_positions(const Value& value) {
    const auto is_rank = [](const Value& part) {
        return part.is_number() && part.number > -1000 && part.number < 1000;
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

std::optional<Fault> judge_cheese_path(const Case& call, const Value& got) {
    const Value& grid = call.arguments.front();
    Fault fault{.right_trail = *read_positions(call.expected)};
    const std::optional<std::vector<Position>> path = read_positions(got);
    if (!path) {
        fault.rule = Message("marking.cheese.form");
    } else if (const auto broken = follow_path(*path, size_of(grid), fault.trail)) {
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

std::optional<Fault> judge_cheese_score(const Case& call, const Value& got) {
    if (alike(call.expected, got)) {
        return std::nullopt;
    }
    cheese::Hunt hunt(cheese_of(call));
    Message rule = got.is_number()
                       ? Message("marking.cheese.score").with("best", call.expected.number)
                       : Message("marking.cheese.number");
    return Fault{.rule = std::move(rule), .right_trail = hunt.compute_optimal_path_dp()};
}

}  // namespace

cheese::Puzzle cheese_of(const Case& call) {
    const Value& rows = call.arguments.front();
    Cheeses grid(size_of(rows));
    for (const Position cell : grid.positions()) {
        grid[cell] = static_cast<std::int32_t>(cell_of(rows, cell).number);
    }
    return {grid};
}

std::vector<Check> cheese_checks() {
    Check score{.judge = judge_cheese_score};
    Check path{.judge = judge_cheese_path};
    for (const Cheeses& grid : cheese_grids()) {
        const Value rows =
            rows_value(grid.size(), [&](Position cell) { return Value::integer(grid[cell]); });
        cheese::Hunt hunt({grid});
        score.cases.push_back({{rows}, Value::integer(hunt.compute_optimal_score_dp())});
        Value best = Value::list({});
        for (const Position cell : hunt.compute_optimal_path_dp()) {
            best.items.push_back(Value::pair(cell.row + 1, cell.column + 1));
        }
        path.cases.push_back({{rows}, best});
        // Only a memo gets past the large random grids, which come first.
        const auto cheeses = std::count(grid.cells().begin(), grid.cells().end(), 1);
        if (grid.size() == large_hunt && cheeses < 2 * large_hunt.rows) {
            score.cases.back().if_slow = path.cases.back().if_slow =
                Message("marking.cheese.zero_is_known");
        }
    }
    return {score, path};
}

}  // namespace marelle::marking
