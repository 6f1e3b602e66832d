#include "games/binero/solver/random_solution.hpp"

#include <algorithm>

#include "games/binero/solver/search.hpp"

namespace marelle::binero {
namespace {

/// From this side on, two lines are seldom alike enough for rule 3 to be of any use.
constexpr int side_without_twins = 16;

std::optional<BitBoard> completed(const BitBoard& start, Random& random) {
    constexpr int patience = 2000;
    Search search(start, random.next());
    if (search.next({}, patience) != Search::Outcome::found) {
        return std::nullopt;
    }
    return search.board();
}

/// The line with the digits of `cells` exchanged for the other ones.
BitLine flipped(BitLine line, Bits cells) {
    return {line.zeros ^ cells, line.ones ^ cells};
}

/// True if the square of four cells that starts at `offset` of `line` can be flipped, keeping rules
/// 1 and 2.
bool can_flip_square(const BitBoard& board, LineId line, int offset) {
    const auto can_swap = [&board](LineId id, int first) {
        const BitLine after = flipped(board[id], Bits{3} << first);
        return after.at(first) != after.at(first + 1) &&
               (triples(after.zeros) | triples(after.ones)) == 0;
    };
    return can_swap(line, offset) && can_swap({line.axis, line.index + 1}, offset) &&
           can_swap({across(line.axis), offset}, line.index) &&
           can_swap({across(line.axis), offset + 1}, line.index);
}

/// Redraws `board` around a square that can be flipped, with a far line equal to what the flip
/// would make. Only rule 3, or a clue in the square, then tells which way the square goes.
std::optional<BitBoard> with_near_twin(const BitBoard& board, Random& random) {
    const Axis axis = random.pick(both_axes);
    std::vector<std::pair<LineId, int>> squares;
    for (int index = 0; index + 1 < board.count(axis); ++index) {
        for (int offset = 0; offset + 1 < board.length(axis); ++offset) {
            if (can_flip_square(board, {axis, index}, offset)) {
                squares.emplace_back(LineId{axis, index}, offset);
            }
        }
    }
    if (squares.empty()) {
        return std::nullopt;
    }
    const auto [line, offset] = random.pick(squares);
    BitBoard start(board.size(), false);
    const auto copy = [&start, axis](int index, BitLine content) {
        for (const int cell : Each(content.known())) {
            start.set(LineId{axis, index}.cell(cell), content.at(cell));
        }
    };
    // The two lines on each side keep the square free to flip.
    const int first = std::max(line.index - 2, 0);
    const int last = std::min(line.index + 3, board.count(axis) - 1);
    for (int index = first; index <= last; ++index) {
        copy(index, board[LineId{axis, index}]);
    }
    const int others = board.count(axis) - (last - first + 1);
    const int twin = (last + 1 + random.below(others)) % board.count(axis);
    copy(twin, flipped(board[line], Bits{3} << offset));
    return completed(start, random);
}

}  // namespace

std::optional<Board> random_solution(const Params& params, Random& random) {
    std::optional<BitBoard> board = completed({params.size, drops_rule_3(params)}, random);
    if (board && params.level == Level::hard && params.size.shorter_side() >= side_without_twins) {
        board = with_near_twin(*board, random);
    }
    return board ? std::optional(board->to_board()) : std::nullopt;
}

}  // namespace marelle::binero
