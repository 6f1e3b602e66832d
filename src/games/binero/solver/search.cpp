#include "games/binero/solver/search.hpp"

#include <algorithm>

#include "base/words.hpp"

namespace marelle::binero {
namespace {

constexpr int steps_between_reports = 1024;
constexpr int restart_unit = 64;

/// Term `index`, from 1, of Luby's sequence: 1 1 2 1 1 2 4 1 1 2 1 1 2 4 8…
std::int64_t luby(std::uint64_t index) {
    while (!std::has_single_bit(index + 1)) {
        index -= std::bit_floor(index) - 1;
    }
    return static_cast<std::int64_t>((index + 1) / 2);
}

}  // namespace

Search::Search(const BitBoard& start, std::uint64_t seed)
    : board_(start),
      certain_(start),
      shift_(static_cast<int>(std::bit_width(static_cast<unsigned>(start.size().columns - 1)))),
      random_(seed),
      activity_(start.size().rows << shift_),
      exhausted_(!start.allows_duplicates() && lack_of_lines(start.size())) {
    const int cells = start.size().rows << shift_;
    holds_.resize(2 * static_cast<std::size_t>(cells));
    watches_.resize(holds_.size());
    depths_.resize(cells);
    causes_.resize(cells);
    last_digits_.resize(cells, Digit::empty);
    marks_.resize(cells);
    trail_.reserve(cells);
    for (int row = 0; row < start.size().rows; ++row) {
        for (const int column : Each(start.empty_cells({Axis::row, row}))) {
            activity_.insert(number_of({row, column}));
        }
    }
}

Search::Outcome Search::next(const Progress& progress, std::int64_t patience) {
    if (found_ && !exhausted_) {
        exhausted_ = !exclude_solution();
    }
    found_ = false;
    for (std::uint64_t step = 1; !exhausted_; ++step) {
        if (patience < 0 || (step % steps_between_reports == 0 && !keep_going(progress))) {
            return Outcome::stopped;
        }
        if (!propagate()) {
            exhausted_ = !learn();
            ++conflicts_;
            --patience;
        } else if (board_.is_full()) {
            found_ = true;
            return Outcome::found;
        } else if (conflicts_ >= next_restart_) {
            next_restart_ = conflicts_ + restart_unit * luby(++restarts_);
            undo_to(0);
            forget_clauses();
        } else {
            suppose();
        }
    }
    return Outcome::exhausted;
}

void Search::suppose() {
    int cell = activity_.pop();
    while (board_[position_of(cell)] != Digit::empty) {
        cell = activity_.pop();
    }
    const Position position = position_of(cell);
    const Digit last = last_digits_[cell];
    suppositions_.push_back(static_cast<int>(trail_.size()));
    write(literal_of(position, last == Digit::empty ? first_guess(position) : last), {});
}

// Leaning towards the digit that the two lines lack keeps them easy to finish, and the chance in it
// keeps them different from their neighbours.
Digit Search::first_guess(Position cell) {
    int excess = 0;
    for (const Axis axis : both_axes) {
        const BitLine line = board_[line_through(cell, axis)];
        excess += std::popcount(line.ones) - std::popcount(line.zeros);
    }
    return random_.chance(50 + 25 * excess) ? Digit::zero : Digit::one;
}

void Search::undo_to(int target) {
    if (target >= depth()) {
        return;
    }
    for (; std::ssize(trail_) > suppositions_[target]; trail_.pop_back()) {
        const Literal literal = trail_.back();
        holds_[literal] = 0;
        board_.clear(position_of(literal / 2));
        last_digits_[literal / 2] = static_cast<Digit>(literal % 2);
        activity_.insert(literal / 2);
    }
    suppositions_.resize(target);
    // Everything had been drawn from this board before the next supposition was made.
    propagated_ = trail_.size();
    touched_ = {};
    board_.settle(Axis::row, ~Bits{0});
    board_.settle(Axis::column, ~Bits{0});
}

// The suppositions lead to this solution alone, so any other denies one of them.
bool Search::exclude_solution() {
    if (depth() == 0) {
        return false;
    }
    learnt_.clear();
    for (int level = depth() - 1; level >= 0; --level) {
        learnt_.push_back(trail_[suppositions_[level]] ^ 1);
    }
    add_learnt(0);
    return true;
}

}  // namespace marelle::binero
