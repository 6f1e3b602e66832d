// Any three cells side by side need a 0 and a 1. Once its pairs and gaps are filled in, a line with
// no completion either shows three equal digits, or has more such groups waiting for a digit than
// it has of that digit left to place. So this one argument explains every `line` step.

#include "games/binero/hints/explain.hpp"
#include "games/binero/rules/game.hpp"

namespace marelle::binero {
namespace {

/// A digit written beside a pair or in a gap.
struct Forced {
    int offset = 0;
    Digit digit = Digit::zero;
};

/// A digit that the line needs more often than it may hold it.
struct Shortage {
    Digit digit = Digit::zero;
    int placed = 0;
    /// The first cell of groups of three that lack the digit, and share no empty cell.
    std::vector<int> groups;
};

std::optional<Shortage> shortage_in(BitLine content, int length) {
    std::optional<Shortage> best;
    for (const Digit digit : both_digits) {
        Shortage shortage{digit, std::popcount(content.of(digit))};
        Bits lacking = first_bits(length) & ~content.of(digit);
        while (triples(lacking) != 0 &&
               shortage.placed + std::ssize(shortage.groups) <= quota(length)) {
            const int start = std::countr_zero(triples(lacking));
            shortage.groups.push_back(start);
            lacking &= ~(Bits{7} << start & ~content.known()) & ~bit(start);
        }
        if (shortage.placed + std::ssize(shortage.groups) > quota(length) &&
            (!best || shortage.groups.size() < best->groups.size())) {
            best = shortage;
        }
    }
    return best;
}

Bits forced_cells(BitLine content, int length, Digit digit) {
    const Bits others = content.of(opposite(digit));
    return (beside_pairs(others) | in_gaps(others)) & first_bits(length) & ~content.known();
}

bool is_plainly_stuck(BitLine content, int length) {
    return (triples(content.zeros) | triples(content.ones)) != 0 || shortage_in(content, length);
}

/// `content` after those of `steps` that are forced when their turn comes.
BitLine after(BitLine content, int length, const std::vector<Forced>& steps) {
    for (const Forced step : steps) {
        if (has(forced_cells(content, length, step.digit), step.offset)) {
            content = content.with(step.offset, step.digit);
        }
    }
    return content;
}

/// Pairs and gaps to fill before the line is plainly stuck, none of which can be skipped.
std::vector<Forced> steps_to_stuck(BitLine content, int length) {
    std::vector<Forced> steps;
    for (BitLine now = content; !is_plainly_stuck(now, length);
         now = after(content, length, steps)) {
        const Digit digit = forced_cells(now, length, Digit::zero) != 0 ? Digit::zero : Digit::one;
        assert(forced_cells(now, length, digit) != 0);
        steps.push_back({std::countr_zero(forced_cells(now, length, digit)), digit});
    }
    for (auto skipped = std::ssize(steps) - 1; skipped >= 0; --skipped) {
        std::vector<Forced> fewer = steps;
        fewer.erase(fewer.begin() + skipped);
        if (is_plainly_stuck(after(content, length, fewer), length)) {
            steps = fewer;
        }
    }
    return steps;
}

Message group_name(LineId line, int start) {
    return verbatim(cell_name(line.cell(start)) + "-" + cell_name(line.cell(start + 1)) + "-" +
                    cell_name(line.cell(start + 2)));
}

/// Names only the group's empty cells: groups may share the others, and would seem to count twice.
Message need_of_group(LineId line, BitLine content, int start, Digit digit) {
    std::vector<Message> cells;
    for (const int offset : Each(Bits{7} << start & ~content.known())) {
        cells.push_back(verbatim(cell_name(line.cell(offset))));
    }
    return Message("binero.stuck.need")
        .with("digit", digit_text(digit))
        .with("cells", cells, "list.or");
}

Message shortage_text(LineId line, BitLine content, const Shortage& shortage, int length) {
    std::vector<Message> needs;
    for (const int start : shortage.groups) {
        needs.push_back(need_of_group(line, content, start, shortage.digit));
    }
    const auto count = static_cast<int>(needs.size());
    Message text = Message("binero.stuck.groups").with("needs", needs);
    if (count == 0) {
        text = Message("binero.stuck.excess");
    } else if (count == 1) {
        text = Message("binero.stuck.last").with("group", group_name(line, shortage.groups[0]));
    }
    return std::move(text)
        .with("line", line_name(line))
        .with("placed", amount(shortage.placed, shortage.digit))
        .with("total", amount(shortage.placed + count, shortage.digit))
        .with("quota", quota(length))
        .with("most", amount(quota(length), shortage.digit))
        .with("other", digit_text(opposite(shortage.digit)));
}

}  // namespace

LineProof prove_stuck(LineId line, BitLine content, int length) {
    std::vector<Message> sentences;
    std::vector<Message> written;
    Bits cells = content.known();
    for (const Forced step : steps_to_stuck(content, length)) {
        content = content.with(step.offset, step.digit);
        cells |= bit(step.offset);
        written.push_back(Message("binero.stuck.digit")
                              .with("cell", cell_name(line.cell(step.offset)))
                              .with("digit", digit_text(step.digit)));
    }
    if (!written.empty()) {
        sentences.push_back(Message("binero.stuck.forced").with("digits", written));
    }
    if (const Bits starts = triples(content.zeros) | triples(content.ones); starts != 0) {
        const int start = std::countr_zero(starts);
        sentences.push_back(Message("binero.stuck.triple")
                                .with("group", group_name(line, start))
                                .with("digit", digit_text(content.at(start))));
    } else {
        const Shortage shortage = *shortage_in(content, length);
        sentences.push_back(shortage_text(line, content, shortage, length));
        for (const int start : shortage.groups) {
            cells |= Bits{7} << start;
        }
    }
    return {Message("verbatim").with("text", sentences, "list.sentences"), cells};
}

}  // namespace marelle::binero
