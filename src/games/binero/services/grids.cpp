// A check that a pupil forgot only shows on a grid that breaks that rule and no other, and chance
// almost never gives one. They are built here: the faulty rows are laid first, and a search fills
// the others so that every column is right. Transposing gives the same faults in the columns.

#include "games/binero/services/grids.hpp"

#include <algorithm>
#include <bit>
#include <optional>

namespace marelle::binero {
namespace {

/// A full row, with column k in bit k.
using Bits = unsigned;
/// The rows that are imposed, by rank.
using Imposed = std::vector<std::optional<Bits>>;

/// Bit k is set if three equal digits start at column k.
Bits triple_starts(Bits row, int side) {
    const Bits same_as_next = ~(row ^ row >> 1);
    return same_as_next & same_as_next >> 1 & ((1U << (side - 2)) - 1);
}

class GridMaker {
public:
    explicit GridMaker(int side) : side_(side), random_(static_cast<std::uint64_t>(side)) {
        for (Bits row = 0; row < 1U << side; ++row) {
            const int excess = std::popcount(row) - side / 2;
            const int triples = std::popcount(triple_starts(row, side));
            if (triples == 0 && excess == 0) {
                right_.push_back(row);
            } else if (triples == 0 && excess == 1) {
                heavy_.push_back(row);
            } else if (triples == 1 && excess == 0) {
                tripled_.push_back(row);
            }
        }
    }

    /// Up to `count` different winning grids.
    std::vector<Board> winning(std::size_t count) {
        std::vector<Board> grids;
        for (std::size_t tries = 0; tries < 10 * count && grids.size() < count; ++tries) {
            add(grids, [](Imposed&) {});
        }
        return grids;
    }

    /// A triple of each digit at each offset, and one in each row.
    std::vector<Board> with_triple() {
        std::vector<Board> grids;
        int rank = 0;
        for (int offset = 0; offset + 3 <= side_; ++offset) {
            for (const Bits digit : {0U, 1U}) {
                std::vector<Bits> rows = tripled_;
                std::erase_if(rows, [&](Bits row) {
                    return triple_starts(row, side_) != 1U << offset ||
                           (row >> offset & 1) != digit;
                });
                for (int copy = 0; copy < 3 && !rows.empty(); ++copy, rank = (rank + 1) % side_) {
                    add(grids, [&](Imposed& imposed) { imposed[rank] = random_.pick(rows); });
                }
            }
        }
        return grids;
    }

    /// For each pair of rows, a grid where they are equal, or where one has a 1 too many and the
    /// other a 0 too many: right columns allow no fewer.
    std::vector<Board> with_faulty_pair(Rule rule) {
        std::vector<Board> grids;
        const Bits all = (1U << side_) - 1;
        for (int second = 1; second < side_; ++second) {
            for (int first = 0; first < second; ++first) {
                add(grids, [&](Imposed& imposed) {
                    const bool twins = rule == Rule::duplicate;
                    imposed[first] = random_.pick(twins ? right_ : heavy_);
                    imposed[second] = twins ? *imposed[first] : random_.pick(heavy_) ^ all;
                });
            }
        }
        return grids;
    }

private:
    static constexpr int attempts = 40;
    static constexpr int steps_an_attempt = 3000;

    /// Adds a new grid around the rows that `impose` draws, if a bounded search finds one.
    template <class Impose>
    void add(std::vector<Board>& grids, const Impose& impose) {
        for (int attempt = 0; attempt < attempts; ++attempt) {
            imposed_.assign(side_, std::nullopt);
            impose(imposed_);
            random_.shuffle(right_);
            rows_.clear();
            taken_.assign(std::size_t{1} << side_, 0);
            for (const std::optional<Bits> row : imposed_) {
                taken_[row.value_or(0)] = 1;
            }
            steps_left_ = steps_an_attempt;
            if (fill()) {
                if (std::find(grids.begin(), grids.end(), board()) == grids.end()) {
                    grids.push_back(board());
                }
                return;
            }
        }
    }

    bool fill() {
        if (rows_.size() == imposed_.size()) {
            return columns_differ();
        }
        if (const std::optional<Bits> row = imposed_[rows_.size()]) {
            return fill_after(*row);
        }
        for (const Bits row : right_) {
            if (taken_[row] != 0) {
                continue;
            }
            taken_[row] = 1;
            if (fill_after(row)) {
                return true;
            }
            if (steps_left_ < 0) {
                break;
            }
            taken_[row] = 0;
        }
        return false;
    }

    bool fill_after(Bits row) {
        if (--steps_left_ < 0) {
            return false;
        }
        rows_.push_back(row);
        if (columns_may_be_right() && fill()) {
            return true;
        }
        rows_.pop_back();
        return false;
    }

    Bits column(int index) const {
        Bits bits = 0;
        for (std::size_t rank = 0; rank < rows_.size(); ++rank) {
            bits |= (rows_[rank] >> index & 1) << rank;
        }
        return bits;
    }

    /// The earlier rows are known to allow right columns.
    bool columns_may_be_right() const {
        const int height = static_cast<int>(rows_.size());
        if (height < 3) {
            return true;
        }
        const Bits last = rows_.back();
        const Bits changing = (last ^ rows_[height - 2]) | (last ^ rows_[height - 3]);
        if (changing != (1U << side_) - 1) {
            return false;
        }
        for (int index = 0; index < side_ && height > side_ / 2; ++index) {
            const int ones = std::popcount(column(index));
            if (std::max(ones, height - ones) > side_ / 2) {
                return false;
            }
        }
        return true;
    }

    bool columns_differ() const {
        std::vector<Bits> columns;
        for (int index = 0; index < side_; ++index) {
            columns.push_back(column(index));
        }
        std::sort(columns.begin(), columns.end());
        return std::adjacent_find(columns.begin(), columns.end()) == columns.end();
    }

    Board board() const {
        Board grid({side_, side_});
        for (const Position cell : grid.positions()) {
            grid[cell] = (rows_[cell.row] >> cell.column & 1) != 0 ? Digit::one : Digit::zero;
        }
        return grid;
    }

    int side_;
    Random random_;
    std::vector<Bits> right_;
    std::vector<Bits> heavy_;
    std::vector<Bits> tripled_;
    Imposed imposed_;
    std::vector<Bits> rows_;
    /// 1 for each row that is imposed or laid, and so may not be laid again.
    std::vector<std::uint8_t> taken_;
    int steps_left_ = 0;
};

Board mirrored(const Board& grid) {
    Board result = grid;
    for (const Position cell : grid.positions()) {
        result[cell] = grid[{cell.column, cell.row}];
    }
    return result;
}

/// Empties a square of four cells that holds a 0 and a 1 on each side, so that the counts of every
/// line stay equal and only `grille_complete` can object.
std::optional<Board> with_balanced_gap(Board grid, Position corner) {
    const Position right{corner.row, corner.column + 1};
    const Position below{corner.row + 1, corner.column};
    const Position across{corner.row + 1, corner.column + 1};
    if (!grid.size().contains(across) || grid[corner] != grid[across] ||
        grid[right] != grid[below] || grid[corner] == grid[right]) {
        return std::nullopt;
    }
    grid[corner] = grid[right] = grid[below] = grid[across] = Digit::empty;
    return grid;
}

void add_unfinished(std::vector<Board>& grids, const Board& winning) {
    for (const Position cell : winning.positions()) {
        if (winning.rows() == 4 || cell.row == cell.column) {
            grids.push_back(winning);
            grids.back()[cell] = Digit::empty;
        }
        if (const std::optional<Board> grid = with_balanced_gap(winning, cell)) {
            grids.push_back(*grid);
        }
    }
    grids.emplace_back(winning.size(), Digit::empty);
}

void add_several_faults(std::vector<Board>& grids, const Board& winning) {
    Board chequered = winning;
    Board striped = winning;
    for (const Position cell : winning.positions()) {
        chequered[cell] = (cell.row + cell.column) % 2 == 0 ? Digit::zero : Digit::one;
        striped[cell] = cell.row % 2 == 0 ? Digit::zero : Digit::one;
    }
    grids.insert(grids.end(), {chequered, striped, mirrored(striped)});
    for (int rank = 0; rank < winning.rows(); ++rank) {
        grids.push_back(winning);
        Digit& digit = grids.back()[{rank, rank}];
        digit = digit == Digit::zero ? Digit::one : Digit::zero;
    }
    grids.emplace_back(winning.size(), Digit::zero);
    grids.emplace_back(winning.size(), Digit::one);
}

/// Turned round, a grid has in its last lines the faults that it had in its first, where the search
/// finds them more easily.
Board turned(const Board& grid) {
    Board result = grid;
    for (const Position cell : grid.positions()) {
        result[cell] = grid[{grid.rows() - 1 - cell.row, grid.rows() - 1 - cell.column}];
    }
    return result;
}

/// For each cell, a winning grid with that digit changed, which unbalances its row and its column
/// and breaks no other rule. A checker that weighs a row against a column is only wrong there.
void add_near_misses(std::vector<Board>& grids, const std::vector<Board>& winning) {
    const auto is_balance = [](const Violation& each) { return each.rule == Rule::balance; };
    for (const Position cell : winning.front().positions()) {
        for (Board grid : winning) {
            grid[cell] = grid[cell] == Digit::zero ? Digit::one : Digit::zero;
            const std::vector<Violation> violations = find_violations(grid);
            if (std::all_of(violations.begin(), violations.end(), is_balance)) {
                grids.push_back(grid);
                break;
            }
        }
    }
}

}  // namespace

std::vector<Board> winning_grids(int side) {
    return GridMaker(side).winning(side == 4 ? 72 : 60);
}

std::vector<Board> grids_to_verify(int side) {
    GridMaker maker(side);
    // There are 72 winning grids of side 4.
    std::vector<Board> grids = maker.winning(side == 4 ? 72 : 160 / side);
    const Board first = *std::find_if(grids.begin(), grids.end(), [](const Board& grid) {
        return with_balanced_gap(grid, {0, 0}).has_value();
    });
    std::vector<Board> turned_round;
    for (const std::vector<Board>& faulty :
         {maker.with_triple(), maker.with_faulty_pair(Rule::balance),
          maker.with_faulty_pair(Rule::duplicate)}) {
        for (const Board& grid : faulty) {
            grids.push_back(grid);
            grids.push_back(mirrored(grid));
            turned_round.insert(turned_round.end(), {turned(grid), mirrored(turned(grid))});
        }
    }
    add_unfinished(grids, first);
    add_several_faults(grids, first);
    add_near_misses(grids, winning_grids(side));
    if (side > 4) {
        grids.insert(grids.end(), turned_round.begin(), turned_round.end());
    }
    return grids;
}

}  // namespace marelle::binero
