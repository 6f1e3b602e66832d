#include "games/binero/hints/steps.hpp"

#include <algorithm>

namespace marelle::binero {
namespace {

/// The digits that `technique` writes in the empty cells of `line`.
BitLine found_by(const BitBoard& board, LineId line, Technique technique) {
    const BitLine content = board[line];
    const int length = board.length(line.axis);
    const auto if_all_placed = [length](Bits cells) {
        return std::popcount(cells) == quota(length) ? ~Bits{0} : 0;
    };
    std::optional<BitLine> found;
    if (technique == Technique::pair) {
        found = BitLine{beside_pairs(content.ones), beside_pairs(content.zeros)};
    } else if (technique == Technique::gap) {
        found = BitLine{in_gaps(content.ones), in_gaps(content.zeros)};
    } else if (technique == Technique::count) {
        found = BitLine{if_all_placed(content.ones), if_all_placed(content.zeros)};
    } else if (technique == Technique::line) {
        found = deduce_exact(content, length);
    } else if (const Bits twins = board.twins_of(line); twins != 0) {
        found = board.deduce_against(content, line.axis, twins);
    }
    return found.value_or(BitLine{}).only(board.empty_cells(line));
}

Grounds grounds_of(const BitBoard& board, LineId line, int offset, Digit digit,
                   Technique technique) {
    const BitLine content = board[line];
    const BitLine denied = content.with(offset, opposite(digit));
    const Bits others = content.of(opposite(digit));
    if (technique == Technique::pair) {
        const bool before = has(others << 1 & others << 2, offset);
        return {line, Bits{3} << (before ? offset - 2 : offset + 1)};
    }
    if (technique == Technique::gap) {
        return {line, Bits{5} << (offset - 1)};
    }
    if (technique == Technique::count) {
        return {line, others};
    }
    if (technique == Technique::line) {
        return {line, blocking_cells(denied, board.length(line.axis), bit(offset))};
    }
    Grounds grounds{line, content.known()};
    for (const int twin : Each(board.twins_of(line))) {
        grounds.twins |= board[LineId{line.axis, twin}].fits(denied) ? bit(twin) : 0;
    }
    return grounds;
}

/// Among steps of one technique, the lower, the less there is to check.
int effort(const BitBoard& board, const Step& step) {
    if (step.technique < Technique::line) {
        return 0;
    }
    const LineId line = step.grounds.line;
    const int empty = std::popcount(board.empty_cells(line));
    if (step.technique == Technique::duplicate) {
        return empty * std::popcount(step.grounds.twins);
    }
    // The plainest case: the other digit would be the last of its kind in the line.
    const Digit other = opposite(step.digit);
    const int missing = quota(board.length(line.axis)) - std::popcount(board[line].of(other));
    const Bits same = board[line].with(line.offset_of(step.cell), other).of(other);
    const bool direct = missing == 1 && triples(first_bits(board.length(line.axis)) & ~same) != 0;
    return empty + (direct ? 0 : limits::binero_side);
}

}  // namespace

std::vector<Position> cells_of(const Grounds& grounds, Size size) {
    std::vector<Position> cells;
    for (const int offset : Each(grounds.cells)) {
        cells.push_back(grounds.line.cell(offset));
    }
    for (const int twin : Each(grounds.twins)) {
        for (int offset = 0; offset < line_length(size, grounds.line.axis); ++offset) {
            cells.push_back(LineId{grounds.line.axis, twin}.cell(offset));
        }
    }
    return cells;
}

std::vector<Step> steps_on(const BitBoard& board, LineId line, Technique technique) {
    std::vector<Step> steps;
    const BitLine found =
        board.empty_cells(line) == 0 ? BitLine{} : found_by(board, line, technique);
    for (const Digit digit : both_digits) {
        for (const int offset : Each(found.of(digit))) {
            steps.push_back({line.cell(offset), digit, technique,
                             grounds_of(board, line, offset, digit, technique)});
        }
    }
    return steps;
}

std::optional<Step> easiest_step(const BitBoard& board, std::span<const Position> targets) {
    const auto wanted = [targets](Position cell) {
        return targets.empty() || std::find(targets.begin(), targets.end(), cell) != targets.end();
    };
    for (const Technique technique : line_techniques) {
        std::optional<Step> best;
        for (const LineId line : lines_of(board.size())) {
            for (const Step& step : steps_on(board, line, technique)) {
                if (wanted(step.cell) && (!best || effort(board, step) < effort(board, *best))) {
                    best = step;
                }
            }
        }
        if (best) {
            return best;
        }
    }
    return std::nullopt;
}

}  // namespace marelle::binero
