#include "games/binero/hints/steps.hpp"

#include <algorithm>

#include "games/binero/hints/sign_proof.hpp"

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
    if (technique == Technique::sign) {
        found = across_signs(content, board.signs(line));
    } else if (technique == Technique::pair) {
        found = BitLine{beside_pairs(content.ones), beside_pairs(content.zeros)};
    } else if (technique == Technique::gap) {
        found = BitLine{in_gaps(content.ones), in_gaps(content.zeros)};
    } else if (technique == Technique::count) {
        found = BitLine{if_all_placed(content.ones), if_all_placed(content.zeros)};
    } else if (technique == Technique::line) {
        found = board.deduce(line);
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
    if (technique == Technique::sign) {
        const Bits beside = bit(offset) | bit(offset) >> 1;
        const int place = std::countr_zero(broken_signs(denied, board.signs(line)) & beside);
        return {line, Bits{3} << place & ~bit(offset), 0, board.signs(line).only(bit(place))};
    }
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
        return blocking_grounds(board, line, denied, bit(offset));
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
    const Digit other = opposite(step.digit);
    if (step.grounds.signs.all() != 0) {
        // One digit across a sign, then a broken rule, is as plain as the case below.
        const BitLine denied = board[line].with(line.offset_of(step.cell), other);
        const int cost =
            cost_of(prove_with_signs(denied, board.length(line.axis), step.grounds.signs));
        return empty + std::max(cost - 2, 0) * limits::binero_side / 2;
    }
    // The plainest case: the other digit would be the last of its kind in the line.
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

std::vector<Sign> signs_of(LineId line, LineSigns signs) {
    std::vector<Sign> found;
    for (const int place : Each(signs.all())) {
        found.push_back({line.cell(place), line.cell(place + 1), has(signs.same, place)});
    }
    return found;
}

Grounds blocking_grounds(const BitBoard& board, LineId line, BitLine content, Bits given) {
    const int length = board.length(line.axis);
    const LineSigns signs = blocking_signs(content, length, board.signs(line));
    return {line, blocking_cells(content, length, given, signs), 0, signs};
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
        int least = 0;
        for (const LineId line : lines_of(board.size())) {
            for (const Step& step : steps_on(board, line, technique)) {
                if (!wanted(step.cell)) {
                    continue;
                }
                if (const int cost = effort(board, step); !best || cost < least) {
                    best = step;
                    least = cost;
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
