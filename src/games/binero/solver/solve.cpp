#include "base/words.hpp"
#include "games/binero/solver/ladder.hpp"
#include "games/binero/solver/search.hpp"

namespace marelle::binero {
namespace {

/// Counts by trying both digits in a cell. It learns nothing, but keeps nothing either, so it suits
/// grids with a great many solutions.
class Counter {
public:
    explicit Counter(const Progress& progress) : progress_(progress) {}

    /// Adds the solutions of `board`, which is `share` of the whole work and is used up. False if
    /// stopped.
    bool add(BitBoard& board, double share) {
        constexpr int boards_between_reports = 1024;
        while (propagate(board, Level::medium)) {
            if (board.is_full()) {
                ++total_;
                break;
            }
            if (++boards_ % boards_between_reports == 0 && !keep_going(progress_, done_)) {
                return false;
            }
            const int row = std::countr_one(board.full_lines(Axis::row));
            const Position cell{row, std::countr_zero(board.empty_cells({Axis::row, row}))};
            share /= 2;
            BitBoard supposed = board;
            supposed.set(cell, Digit::zero);
            if (!add(supposed, share)) {
                return false;
            }
            board.set(cell, Digit::one);
        }
        done_ += share;
        return true;
    }

    std::uint64_t total() const { return total_; }

private:
    const Progress& progress_;
    std::uint64_t total_ = 0;
    std::uint64_t boards_ = 0;
    double done_ = 0;
};

}  // namespace

Answer solve(const Puzzle& puzzle, const Progress& progress) {
    BitBoard board(puzzle);
    if (!propagate(board, Level::hard)) {
        return {Status::none};
    }
    if (board.is_full()) {
        return {Status::unique, board.to_board()};
    }
    Search search(board);
    Search::Outcome outcome = search.next(progress);
    if (outcome != Search::Outcome::found) {
        return {outcome == Search::Outcome::stopped ? Status::unknown : Status::none};
    }
    Board solution = search.board().to_board();
    outcome = search.next(progress);
    if (outcome == Search::Outcome::found) {
        return {Status::multiple, std::move(solution), search.board().to_board()};
    }
    return {outcome == Search::Outcome::stopped ? Status::unknown : Status::unique,
            std::move(solution)};
}

std::optional<std::uint64_t> count_solutions(const Puzzle& puzzle, const Progress& progress) {
    // Few solutions may be hard to find, which is what the learning search is for.
    constexpr std::uint64_t few = 2000;
    BitBoard board(puzzle);
    Search search(board);
    for (std::uint64_t found = 0; found < few; ++found) {
        const Search::Outcome outcome = search.next(progress);
        if (outcome == Search::Outcome::exhausted) {
            return found;
        }
        if (outcome == Search::Outcome::stopped || !keep_going(progress)) {
            return std::nullopt;
        }
    }
    // Without a clue, exchanging the two digits pairs the solutions off, whatever the signs.
    const bool symmetric = puzzle.clues == Board(board.size(), Digit::empty);
    if (symmetric) {
        board.set({0, 0}, Digit::zero);
    }
    Counter counter(progress);
    if (!counter.add(board, 1)) {
        return std::nullopt;
    }
    return counter.total() * (symmetric ? 2 : 1);
}

}  // namespace marelle::binero
