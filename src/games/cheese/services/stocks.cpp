#include "games/cheese/services/services.hpp"

namespace marelle::cheese {
namespace {

using marking::Value;

Value grid_value(const Grid<std::int32_t>& grid) {
    return marking::rows_value(grid.size(),
                               [&](Position cell) { return Value::integer(grid[cell]); });
}

/// Adds grids whose cells, but the start, are what `draw` gives for the grid's share of cheese.
template <class Draw>
void add_drawn(std::vector<Value>& grids, Size size, int count, Random& random, const Draw& draw) {
    for (int made = 0; made < count; ++made) {
        Grid<std::int32_t> grid(size);
        const int percent = random.between(25, 55);
        for (std::int32_t& value : grid.cells().subspan(1)) {
            value = draw(percent);
        }
        grids.push_back(grid_value(grid));
    }
}

void add_cheeses(std::vector<Value>& grids, Size size, int count, Random& random) {
    add_drawn(grids, size, count, random,
              [&](int percent) { return random.chance(percent) ? 1 : 0; });
}

/// Every grid up to 3×3 would be too many. These are all the smallest, then drawn ones.
std::vector<Value> small_grids() {
    std::vector<Value> grids;
    for (const Size size : {Size{2, 2}, {2, 3}, {3, 2}, {1, 1}, {1, 3}, {3, 1}}) {
        // The start holds no cheese, so its bit stays clear.
        for (unsigned bits = 0; bits < 1U << size.area(); bits += 2) {
            grids.push_back(marking::rows_value(size, [&](Position cell) {
                return Value::integer(bits >> size.index_of(cell) & 1);
            }));
        }
    }
    Random random(1);
    for (const Size size : {Size{3, 3}, {3, 4}, {4, 3}, {4, 4}, {5, 5}}) {
        add_cheeses(grids, size, 30, random);
    }
    for (const Size size : {Size{4, 7}, {7, 4}, {6, 6}, {7, 7}}) {
        add_cheeses(grids, size, 8, random);
    }
    return grids;
}

/// The first is as large as any, since its 35 billion paths stop plain recursion at once.
std::vector<Value> large_grids() {
    std::vector<Value> grids;
    Random random(2);
    for (const Size size : {Size{20, 20}, {12, 20}, {20, 12}}) {
        add_cheeses(grids, size, 12, random);
    }
    return grids;
}

/// Long strips, both ways. A bound or an index taken from the wrong side goes unseen on a grid that
/// is nearly square. Bare and full ones make every choice a tie.
std::vector<Value> thin_grids() {
    std::vector<Value> grids;
    Random random(5);
    for (const Size wide : {Size{1, 5}, {1, 9}, {2, 9}, {1, 24}, {2, 24}, {3, 16}}) {
        for (const Size size : {wide, Size{wide.columns, wide.rows}}) {
            add_cheeses(grids, size, 2, random);
        }
    }
    for (const Size size : {Size{1, 12}, {12, 1}}) {
        for (const int cell : {0, 1}) {
            add_drawn(grids, size, 1, random, [cell](int /*percent*/) { return cell; });
        }
    }
    return grids;
}

std::vector<Value> trap_grids() {
    std::vector<Value> grids;
    Random random(3);
    for (const Size size : {Size{4, 4}, {4, 5}, {5, 4}, {5, 5}, {6, 6}, {8, 8}}) {
        for (int made = 0; made < 8; ++made) {
            if (const Result<Puzzle> puzzle = generate({size, Level::easy}, random)) {
                grids.push_back(grid_value(puzzle->values));
            }
        }
    }
    return grids;
}

std::vector<Value> weighted_grids() {
    std::vector<Value> grids;
    Random random(4);
    for (const Size size : {Size{2, 2},
                            {2, 3},
                            {3, 2},
                            {1, 1},
                            {1, 4},
                            {4, 1},
                            {3, 3},
                            {4, 4},
                            {5, 7},
                            {7, 5},
                            {12, 12}}) {
        add_drawn(grids, size, size.area() > 1 ? 12 : 1, random,
                  [&](int /*percent*/) { return random.below(10); });
    }
    return grids;
}

}  // namespace

std::vector<marking::Stock> exercise_stocks() {
    return {{"cheese.small", small_grids},
            {"cheese.large", large_grids},
            {"cheese.thin", thin_grids},
            {"cheese.traps", trap_grids},
            {"cheese.weighted", weighted_grids}};
}

}  // namespace marelle::cheese
