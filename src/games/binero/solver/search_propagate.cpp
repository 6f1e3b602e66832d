// How the search draws consequences, cheapest first: clauses, pairs and gaps, whole lines, rule 3.

#include <algorithm>

#include "games/binero/solver/search.hpp"

namespace marelle::binero {

void Search::write(Literal literal, const Cause& cause) {
    const int cell = literal / 2;
    const auto digit = static_cast<Digit>(literal % 2);
    holds_[literal] = 1;
    depths_[cell] = depth();
    causes_[cell] = cause;
    trail_.push_back(literal);
    board_.set(position_of(cell), digit);
    if (depth() == 0) {
        certain_.set(position_of(cell), digit);
    }
}

void Search::write_all(BitLine content, const Cause& cause) {
    for (const int offset : Each(content.known() & ~board_[cause.line].known())) {
        write(2 * number_of(cause.line.cell(offset)) + (has(content.ones, offset) ? 1 : 0), cause);
    }
}

bool Search::propagate() {
    while (true) {
        bool consistent = true;
        if (propagated_ < trail_.size()) {
            const Literal literal = trail_[propagated_++];
            consistent = propagate_neighbours(literal) && propagate_clauses(literal ^ 1);
        } else if (const Bits rows = board_.changed(Axis::row); rows != 0) {
            consistent = propagate_line({Axis::row, std::countr_zero(rows)});
        } else if (const Bits columns = board_.changed(Axis::column); columns != 0) {
            consistent = propagate_line({Axis::column, std::countr_zero(columns)});
        } else if (touched_[Axis::row] != 0) {
            consistent = propagate_twins(Axis::row);
        } else if (touched_[Axis::column] != 0) {
            consistent = propagate_twins(Axis::column);
        } else {
            return true;
        }
        if (!consistent) {
            return false;
        }
    }
}

// A clause is watched through its first two literals, and says nothing while neither is false.
bool Search::propagate_clauses(Literal falsified) {
    std::vector<Watch>& watches = watches_[falsified];
    for (std::size_t next = 0; next < watches.size();) {
        Watch& current = watches[next];
        if (holds_[current.blocker] != 0) {
            ++next;
            continue;
        }
        const std::span<Literal> literals = literals_of(current.clause);
        const Literal other = literals[0] ^ literals[1] ^ falsified;
        current.blocker = other;
        if (holds_[other] != 0) {
            ++next;
            continue;
        }
        literals[0] = other;
        literals[1] = falsified;
        const auto open =
            std::find_if(literals.begin() + 2, literals.end(),
                         [this](Literal literal) { return holds_[literal ^ 1] == 0; });
        if (open != literals.end()) {
            std::swap(literals[1], *open);
            watches_[literals[1]].push_back(current);
            current = watches.back();
            watches.pop_back();
            continue;
        }
        const Cause cause{Cause::Kind::clause, current.clause};
        if (holds_[other ^ 1] != 0) {
            conflict_ = cause;
            return false;
        }
        write(other, cause);
        ++next;
    }
    return true;
}

bool Search::propagate_neighbours(Literal literal) {
    const auto digit = static_cast<Digit>(literal % 2);
    for (const Axis axis : both_axes) {
        const LineId line = line_through(position_of(literal / 2), axis);
        const Bits same = board_[line].of(digit);
        if (const Bits starts = triples(same); starts != 0) {
            conflict_ = {Cause::Kind::cells, no_clause, line, Bits{7} << std::countr_zero(starts)};
            return false;
        }
        const Bits forced = (beside_pairs(same) | in_gaps(same)) & board_.empty_cells(line);
        for (const int offset : Each(forced)) {
            const Bits three = Bits{7} << std::countr_zero(triples(same | bit(offset)));
            write(literal_of(line.cell(offset), opposite(digit)),
                  {Cause::Kind::cells, no_clause, line, three & ~bit(offset)});
        }
    }
    return true;
}

bool Search::propagate_line(LineId line) {
    const Cause cause{Cause::Kind::line, no_clause, line, board_[line].known()};
    const std::optional<BitLine> content = board_.deduce(line);
    if (!content) {
        conflict_ = cause;
        return false;
    }
    write_all(*content, cause);
    board_.settle(line.axis, bit(line.index));
    touched_[line.axis] |= bit(line.index);
    return true;
}

bool Search::propagate_twins(Axis axis) {
    // An emptier line has too many completions for rule 3 to be worth asking.
    constexpr int most_empty = 8;
    Bits lines = std::exchange(touched_[axis], 0);
    if ((lines & board_.full_lines(axis)) != 0) {
        lines |= first_bits(board_.count(axis)) & ~board_.full_lines(axis);
    }
    for (const int index : Each(lines)) {
        const LineId line{axis, index};
        const bool nearly_full = std::popcount(board_.empty_cells(line)) <= most_empty;
        const Bits twins = nearly_full ? board_.twins_of(line) : 0;
        if (twins == 0) {
            continue;
        }
        const Cause cause{Cause::Kind::cells, no_clause, line, board_[line].known(), twins};
        const std::optional<BitLine> content = board_.deduce_against(board_[line], axis, twins);
        if (!content) {
            conflict_ = cause;
            return false;
        }
        write_all(*content, cause);
    }
    return true;
}

}  // namespace marelle::binero
