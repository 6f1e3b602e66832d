#include "games/binero/solver/ladder.hpp"

#include "base/words.hpp"

namespace marelle::binero {
namespace {

void write_line(BitBoard& board, LineId line, BitLine content) {
    for (const int offset : Each(content.known() & ~board[line].known())) {
        board.set(line.cell(offset), has(content.ones, offset) ? Digit::one : Digit::zero);
    }
}

/// The signs and rules 1 and 2, until no line changes. Adds to `touched` the lines that it looks
/// at.
bool propagate_lines(BitBoard& board, Level level, ByAxis<Bits>& touched, int& sweeps) {
    for (; sweeps > 0 && (board.changed(Axis::row) | board.changed(Axis::column)) != 0; --sweeps) {
        for (const Axis axis : both_axes) {
            const Bits changed = board.changed(axis);
            for (const int index : Each(changed)) {
                const LineId line{axis, index};
                // A full line only has to be checked, which the easy reasoning does faster.
                const bool easy = level == Level::easy || has(board.full_lines(axis), index);
                const std::optional<BitLine> content =
                    easy ? deduce_easy(board[line], board.length(axis), board.signs(line))
                         : board.deduce(line);
                if (!content) {
                    return false;
                }
                write_line(board, line, *content);
            }
            board.settle(axis, changed);
            touched[axis] |= changed;
        }
    }
    return true;
}

/// Rule 3, once, where the `touched` lines of `axis` may have given it something to say.
bool propagate_twins(BitBoard& board, Level level, Axis axis, Bits touched) {
    const Bits newly_full = touched & board.full_lines(axis);
    Bits lines = newly_full;
    if (level >= Level::hard) {
        lines |=
            newly_full == 0 ? touched : first_bits(board.count(axis)) & ~board.full_lines(axis);
    }
    for (const int index : Each(lines)) {
        const LineId line{axis, index};
        if (const Bits twins = board.twins_of(line); twins != 0) {
            const std::optional<BitLine> content = board.deduce_against(board[line], axis, twins);
            if (!content) {
                return false;
            }
            write_line(board, line, *content);
        }
    }
    return true;
}

}  // namespace

bool propagate(BitBoard& board, Level level, int sweeps) {
    while (sweeps > 0 && (board.changed(Axis::row) | board.changed(Axis::column)) != 0) {
        ByAxis<Bits> touched;
        if (!propagate_lines(board, level, touched, sweeps) ||
            !propagate_twins(board, level, Axis::row, touched[Axis::row]) ||
            !propagate_twins(board, level, Axis::column, touched[Axis::column])) {
            return false;
        }
    }
    return true;
}

bool is_refuted(const BitBoard& board, Position cell, Digit digit, int sweeps) {
    BitBoard supposed = board;
    supposed.set(cell, digit);
    return !propagate(supposed, Level::hard, sweeps);
}

bool propagate_trials(BitBoard& board, const Board& solution, const Progress& progress, int sweeps,
                      std::optional<Position> goal) {
    // The cells are tried round and round, until a whole turn brings nothing.
    const Size size = board.size();
    std::size_t index = goal ? size.index_of(*goal) : 0;
    for (std::size_t idle = 0; idle < size.area(); ++idle, index = (index + 1) % size.area()) {
        const Position cell = size.position_of(index);
        if (cell.column == 0 && !keep_going(progress)) {
            return false;
        }
        // The right digit never leads to a contradiction.
        if (board[cell] == Digit::empty &&
            is_refuted(board, cell, opposite(solution[cell]), sweeps)) {
            board.set(cell, solution[cell]);
            propagate(board, Level::hard);
            idle = 0;
        }
        if (board.is_full() || (goal && board[*goal] != Digit::empty)) {
            break;
        }
    }
    return true;
}

std::optional<Level> level_without_trials(const Puzzle& puzzle) {
    for (const Level level : {Level::easy, Level::medium, Level::hard}) {
        BitBoard board(puzzle);
        if (propagate(board, level) && board.is_full()) {
            return level;
        }
    }
    return std::nullopt;
}

std::optional<Level> grade(const Puzzle& puzzle, const Progress& progress) {
    if (const std::optional<Level> level = level_without_trials(puzzle)) {
        return level;
    }
    const Answer answer = solve(puzzle, progress);
    if (answer.status != Status::unique) {
        return std::nullopt;
    }
    BitBoard board(puzzle);
    propagate(board, Level::hard);
    if (!propagate_trials(board, *answer.solution, progress)) {
        return std::nullopt;
    }
    return board.is_full() ? Level::expert : Level::beyond;
}

}  // namespace marelle::binero
