// Breadth-first search, tuned for mazes of millions of cells.
//
// Whether a side is open is a coin toss that the processor cannot predict, so the search never
// branches on it: each of the four neighbours is written at the tail of the queue, and the tail
// moves on only if it belongs there. All that is known of a cell fits in one byte, and the queue
// reuses its room, so the search stays in the cache. The tests compare it with the plain version.

#include "games/maze/solver/solve.hpp"

#include <algorithm>

#include "games/maze/rules/sides.hpp"

namespace marelle::maze {
namespace {

class Search {
public:
    Search(const Walls& walls, Position from)
        : size_(walls.size()), from_(from), cells_(size_.area() + 2 * margin()) {
        assert(size_.contains(from));
        std::copy(walls.masks().begin(), walls.masks().end(), cells_.data() + margin());
        cells_[place_of(from)] |= seen;
    }

    void mark_exit(Position cell) { cells_[place_of(cell)] |= exit; }

    /// Visits the cells from the nearest on, `most` of them at most, and says how many.
    int run(int most) {
        std::uint8_t* const cells = cells_.data();
        const auto stride = static_cast<std::uint32_t>(size_.columns);
        std::vector<std::uint32_t> queue(first_queue_size);
        std::uint32_t* head = queue.data();
        std::uint32_t* tail = head;
        const std::uint32_t* full = head + queue.size() - directions.size();
        *tail++ = place_of(from_);
        int visited = 0;
        for (; head != tail && visited < most; ++visited) {
            if (tail > full) {
                const auto waiting = static_cast<std::size_t>(tail - head);
                std::copy(head, tail, queue.begin());
                queue.resize(std::max(queue.size(), 4 * waiting));
                head = queue.data();
                tail = head + waiting;
                full = head + queue.size() - directions.size();
            }
            const std::uint32_t place = *head++;
            const unsigned cell = cells[place];
            if ((cell & exit) != 0 && !nearest_exit_) {
                nearest_exit_ = place;
            }
            offer<Direction::left>(cell, place - 1, cells, tail);
            offer<Direction::right>(cell, place + 1, cells, tail);
            offer<Direction::up>(cell, place - stride, cells, tail);
            offer<Direction::down>(cell, place + stride, cells, tail);
        }
        last_ = head[-1];
        return visited;
    }

    bool has_seen(Position cell) const { return (cells_[place_of(cell)] & seen) != 0; }
    Position last_visited() const { return size_.position_of(last_ - margin()); }

    std::optional<std::vector<Direction>> path_to_exit() const {
        if (!nearest_exit_) {
            return std::nullopt;
        }
        const std::array<int, 4> offsets = offsets_for(size_.columns);
        const std::uint32_t origin = place_of(from_);
        std::vector<Direction> path;
        for (std::uint32_t place = *nearest_exit_; place != origin;) {
            const Direction arrival = directions[cells_[place] >> arrival_shift & 3];
            path.push_back(arrival);
            place -= offsets[rank_of(arrival)];
        }
        std::reverse(path.begin(), path.end());
        return path;
    }

private:
    // Above a cell's four walls: whether it was seen, the step that led to it, and the exit's mark.
    static constexpr int seen_shift = 4;
    static constexpr int arrival_shift = 5;
    static constexpr std::uint8_t seen = 1 << seen_shift;
    static constexpr std::uint8_t exit = 1 << 7;
    static constexpr std::size_t first_queue_size = 256;

    /// Queues the cell at `next` if it is new and `cell` has no wall on that side.
    template <Direction side>
    static void offer(unsigned cell, std::uint32_t next, std::uint8_t* cells,
                      std::uint32_t*& tail) {
        constexpr unsigned marks = seen | rank_of(side) << arrival_shift;
        const unsigned other = cells[next];
        const unsigned taken = ~(cell >> rank_of(side) | other >> seen_shift) & 1U;
        cells[next] = static_cast<std::uint8_t>(other | taken * marks);
        *tail = next;
        tail += taken;
    }

    /// A spare row lies on each side, so that every cell has four neighbours to look at.
    std::size_t margin() const { return static_cast<std::size_t>(size_.columns); }

    std::uint32_t place_of(Position cell) const {
        return static_cast<std::uint32_t>(size_.index_of(cell) + margin());
    }

    Size size_;
    Position from_;
    std::vector<std::uint8_t> cells_;
    std::optional<std::uint32_t> nearest_exit_;
    std::uint32_t last_ = 0;
};

int cell_count(const Walls& walls) {
    return static_cast<int>(walls.size().area());
}

}  // namespace

Route solve(const Puzzle& puzzle) {
    const Size size = puzzle.walls.size();
    if (!size.contains(puzzle.start)) {
        return {};
    }
    Search search(puzzle.walls, puzzle.start);
    for (const Position exit : puzzle.exits) {
        if (size.contains(exit)) {
            search.mark_exit(exit);
        }
    }
    const int reachable = search.run(cell_count(puzzle.walls));
    return {search.path_to_exit(), reachable};
}

Grid<std::uint8_t> reachable_cells(const Walls& walls, Position from) {
    Search search(walls, from);
    search.run(cell_count(walls));
    Grid<std::uint8_t> reached(walls.size());
    for (const Position cell : reached.positions()) {
        reached[cell] = search.has_seen(cell) ? 1 : 0;
    }
    return reached;
}

Position cell_by_distance(const Walls& walls, Position from, int rank) {
    Search search(walls, from);
    search.run(rank + 1);
    return search.last_visited();
}

}  // namespace marelle::maze
