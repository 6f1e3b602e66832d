// Three ways to draw a spanning tree of the grid. None needs a stack: a cell's byte has room for
// the one direction that the algorithm must remember there.

#include "games/maze/solver/carve.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/words.hpp"
#include "games/maze/rules/sides.hpp"

namespace marelle::maze {
namespace {

/// The grid being carved, inside a frame that spares the algorithms any test on coordinates. Cells
/// are named by their rank in it.
class Quarry {
public:
    explicit Quarry(Size size)
        : size_(size),
          cells_({size.rows + 2, size.columns + 2}, frame | joined),
          offsets_(offsets_for(cells_.columns())) {
        for (int row = 0; row < size.rows; ++row) {
            std::fill_n(&at(place_of({row, 0})), size.columns, all_walls);
        }
    }

    Size size() const { return size_; }
    int places() const { return static_cast<int>(cells_.cells().size()); }
    int place_of(Position cell) const {
        return (cell.row + 1) * cells_.columns() + cell.column + 1;
    }
    int beside(int place, Direction side) const { return place + offsets_[rank_of(side)]; }
    bool is_frame(int place) { return (at(place) & frame) != 0; }

    /// True for a cell that is part of the tree, and for the frame.
    bool is_joined(int place) { return (at(place) & joined) != 0; }
    void join(int place) { at(place) |= joined; }

    Direction arrow(int place) { return static_cast<Direction>(at(place) >> arrow_shift & 3); }
    void set_arrow(int place, Direction side) {
        at(place) = static_cast<std::uint8_t>((at(place) & ~(3U << arrow_shift)) |
                                              rank_of(side) << arrow_shift);
    }

    void open(int place, Direction side) {
        at(place) ^= bit_of(side);
        at(beside(place, side)) ^= bit_of(opposite(side));
    }

    Walls walls() {
        Grid<std::uint8_t> masks(size_);
        for (int row = 0; row < size_.rows; ++row) {
            std::copy_n(&at(place_of({row, 0})), size_.columns, &masks[{row, 0}]);
        }
        return Walls(masks);
    }

private:
    static constexpr int arrow_shift = 4;
    static constexpr std::uint8_t joined = 1 << 6;
    static constexpr std::uint8_t frame = 1 << 7;

    std::uint8_t& at(int place) { return cells_.cells()[static_cast<std::size_t>(place)]; }

    Size size_;
    Grid<std::uint8_t> cells_;
    std::array<int, 4> offsets_;
};

/// Counts steps, and reports to a `Progress` once in a while.
class Pulse {
public:
    explicit Pulse(const Progress& progress) : progress_(progress) {}

    /// False means "stop".
    bool beat(int done, int total) {
        return ++steps_ % period != 0 || keep_going(progress_, static_cast<double>(done) / total);
    }

private:
    static constexpr std::uint32_t period = 1U << 18;

    const Progress& progress_;
    std::uint32_t steps_ = 0;
};

// 1, 2, 3 and 4 all divide 12, so one draw below it picks fairly in any set of sides.
constexpr int fair_draws = 12;

constexpr auto side_by_set_and_draw = [] {
    std::array<std::array<Direction, fair_draws>, all_walls + 1> table{};
    for (std::size_t set = 1; set < table.size(); ++set) {
        for (std::size_t draw = 0, side = 0; draw < fair_draws; side = (side + 1) % 4) {
            if ((set >> side & 1) != 0) {
                table[set][draw++] = directions[side];
            }
        }
    }
    return table;
}();

/// Walks on into new cells at random, and steps back only when there is none: long corridors.
bool backtrack(Quarry& quarry, Random& random, Pulse& pulse) {
    const auto cells = static_cast<int>(quarry.size().area());
    int place = quarry.place_of(quarry.size().position_of(random.below(cells)));
    quarry.join(place);
    for (int done = 1; done < cells;) {
        const auto if_new = [&](Direction side) {
            return int{!quarry.is_joined(quarry.beside(place, side))} << rank_of(side);
        };
        const int choices = if_new(Direction::left) | if_new(Direction::right) |
                            if_new(Direction::up) | if_new(Direction::down);
        if (choices == 0) {
            place = quarry.beside(place, quarry.arrow(place));
            continue;
        }
        const Direction side = side_by_set_and_draw[choices][random.below(fair_draws)];
        quarry.open(place, side);
        place = quarry.beside(place, side);
        quarry.join(place);
        quarry.set_arrow(place, opposite(side));
        if (!pulse.beat(++done, cells)) {
            return false;
        }
    }
    return true;
}

/// From each cell, wanders until it meets the tree, then adds the walk without its loops. Every
/// perfect maze is equally likely.
bool wander(Quarry& quarry, Random& random, Pulse& pulse) {
    // Any root gives the same mazes; the centre is the quickest to meet.
    quarry.join(quarry.place_of({quarry.size().rows / 2, quarry.size().columns / 2}));
    for (int first = 0; first < quarry.places(); ++first) {
        // Leaving a cell again overwrites its arrow, which erases the loop.
        for (int place = first; !quarry.is_joined(place);) {
            const auto side = static_cast<Direction>(random.next() >> 62);
            quarry.set_arrow(place, side);
            if (!quarry.is_frame(quarry.beside(place, side))) {
                place = quarry.beside(place, side);
            }
            if (!pulse.beat(first, quarry.places())) {
                return false;
            }
        }
        for (int place = first; !quarry.is_joined(place);) {
            quarry.join(place);
            quarry.open(place, quarry.arrow(place));
            place = quarry.beside(place, quarry.arrow(place));
        }
    }
    return true;
}

/// Which cells are already linked: Rem's union-find. A parent never comes before its child, so two
/// climbs can go on side by side and stop where they meet, mostly among cells that lie close.
class Regions {
public:
    explicit Regions(int count) : parents_(static_cast<std::size_t>(count)) {
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    /// Starts fetching a cell from memory, for a merge to come.
    void prefetch(int cell) const { __builtin_prefetch(&parents_[cell]); }

    /// Merges the regions of two cells; false if they were one already.
    bool merge(int lower, int higher) {
        while (parents_[lower] != parents_[higher]) {
            if (parents_[lower] > parents_[higher]) {
                std::swap(lower, higher);
            }
            const int above = std::exchange(parents_[lower], parents_[higher]);
            if (above == lower) {
                return true;
            }
            lower = above;
        }
        return false;
    }

private:
    std::vector<int> parents_;
};

/// Takes the walls in a random order, and removes each that parts two regions: short dead ends.
bool merge_regions(Quarry& quarry, Random& random, Pulse& pulse) {
    std::vector<int> edges;
    edges.reserve(2 * quarry.size().area());
    for_each_inner_edge(quarry.size(), [&](Position cell, Direction side) {
        edges.push_back(2 * quarry.place_of(cell) + int{side == Direction::down});
    });
    random.shuffle(edges);
    Regions regions(quarry.places());
    const auto count = static_cast<int>(edges.size());
    for (int done = 0; done < count; ++done) {
        // A large maze outgrows the cache, and each edge would otherwise wait for its two cells.
        constexpr int look_ahead = 16;
        const int coming = edges[std::min(done + look_ahead, count - 1)] / 2;
        regions.prefetch(coming);
        regions.prefetch(quarry.beside(coming, Direction::down));

        const int place = edges[done] / 2;
        const Direction side = edges[done] % 2 == 0 ? Direction::right : Direction::down;
        if (regions.merge(place, quarry.beside(place, side))) {
            quarry.open(place, side);
        }
        if (!pulse.beat(done, count)) {
            return false;
        }
    }
    return true;
}

}  // namespace

Result<Walls> carve(Size size, Algorithm algorithm, Random& random, const Progress& progress) {
    constexpr std::array carvers{backtrack, wander, merge_regions};
    Quarry quarry(size);
    Pulse pulse(progress);
    if (!carvers.at(static_cast<std::size_t>(algorithm))(quarry, random, pulse)) {
        return fail(stopped());
    }
    return quarry.walls();
}

}  // namespace marelle::maze
