// How the search turns a contradiction into a clause, and which clauses it keeps.

#include <algorithm>

#include "games/binero/solver/search.hpp"

namespace marelle::binero {

// Pushes on `pending_` the cells, certain ones aside, that forced `cell` or made the contradiction.
void Search::push_causes(Cause& cause, std::optional<int> cell) {
    if (cause.kind == Cause::Kind::clause) {
        for (const Literal literal : literals_of(cause.clause)) {
            if (literal / 2 != cell && depths_[literal / 2] > 0) {
                pending_.push_back(literal / 2);
            }
        }
        return;
    }
    if (cause.kind == Cause::Kind::line) {
        BitLine content = board_[cause.line].only(cause.cells);
        Bits given = certain_[cause.line].known();
        if (cell) {
            const int offset = cause.line.offset_of(position_of(*cell));
            content = content.with(offset, opposite(board_[cause.line].at(offset)));
            given |= bit(offset);
        }
        cause.cells = blocking_cells(content, board_.length(cause.line.axis), given,
                                     board_.signs(cause.line));
        cause.kind = Cause::Kind::cells;
    }
    const auto push = [this](LineId line, Bits cells) {
        for (const int offset : Each(cells & ~certain_[line].known())) {
            pending_.push_back(number_of(line.cell(offset)));
        }
    };
    push(cause.line, cause.cells);
    for (const int twin : Each(cause.twins)) {
        push({cause.line.axis, twin}, first_bits(board_.length(cause.line.axis)));
    }
}

// False if the contradiction depends on no supposition.
bool Search::learn() {
    push_causes(conflict_, std::nullopt);
    int deepest = 0;
    for (const int cell : pending_) {
        deepest = std::max(deepest, depths_[cell]);
    }
    if (deepest == 0) {
        return false;
    }
    undo_to(deepest);
    trace_conflict();

    const auto implied = [this](Literal literal) { return is_implied(literal / 2, 0); };
    learnt_.erase(std::remove_if(learnt_.begin() + 1, learnt_.end(), implied), learnt_.end());
    for (const int cell : marked_) {
        marks_[cell] = Mark::none;
    }
    marked_.clear();

    // Deepest first, since the second literal says how far back to jump.
    std::sort(learnt_.begin() + 1, learnt_.end(), [this](Literal left, Literal right) {
        return std::pair(depths_[left / 2], left) > std::pair(depths_[right / 2], right);
    });
    int glue = 1;
    for (std::size_t i = 1; i < learnt_.size(); ++i) {
        glue += depths_[learnt_[i] / 2] != depths_[learnt_[i - 1] / 2] ? 1 : 0;
    }
    add_learnt(glue);
    activity_.decay();
    return true;
}

// Replaces the latest of the `pending_` cells by its causes, until one alone follows the last
// supposition. `learnt_` then denies them all, that one first.
void Search::trace_conflict() {
    learnt_.assign(1, 0);
    int open = 0;
    for (auto latest = trail_.rbegin();; ++latest) {
        for (const int cell : pending_) {
            if (marks_[cell] != Mark::none) {
                continue;
            }
            marks_[cell] = Mark::involved;
            marked_.push_back(cell);
            activity_.bump(cell);
            if (depths_[cell] == depth()) {
                ++open;
            } else {
                learnt_.push_back(2 * cell + holds_[2 * static_cast<std::size_t>(cell)]);
            }
        }
        pending_.clear();
        while (marks_[*latest / 2] == Mark::none) {
            ++latest;
        }
        if (--open == 0) {
            learnt_.front() = *latest ^ 1;
            return;
        }
        push_causes(causes_[*latest / 2], *latest / 2);
    }
}

// True if the other cells of the clause force `cell`, which the clause can then do without.
bool Search::is_implied(int cell, int reach) {
    constexpr int longest_reach = 8;
    if (causes_[cell].kind == Cause::Kind::supposed || reach > longest_reach) {
        return false;
    }
    const std::size_t first = pending_.size();
    push_causes(causes_[cell], cell);
    bool implied = true;
    for (std::size_t i = first; implied && i < pending_.size(); ++i) {
        const int cause = pending_[i];
        if (marks_[cause] == Mark::none) {
            marks_[cause] = is_implied(cause, reach + 1) ? Mark::implied : Mark::needed;
            marked_.push_back(cause);
        }
        implied = marks_[cause] != Mark::needed;
    }
    pending_.resize(first);
    return implied;
}

// Jumps back to where `learnt_` forces its first literal, and writes it.
void Search::add_learnt(int glue) {
    if (learnt_.size() == 1) {
        undo_to(0);
        write(learnt_.front(), {});
        return;
    }
    undo_to(depths_[learnt_[1] / 2]);
    const auto clause = static_cast<int>(clauses_.size());
    clauses_.push_back(
        {static_cast<int>(literals_.size()), static_cast<int>(learnt_.size()), glue});
    literals_.insert(literals_.end(), learnt_.begin(), learnt_.end());
    watch(clause);
    write(learnt_.front(), {Cause::Kind::clause, clause});
}

void Search::watch(int clause) {
    const std::span<Literal> literals = literals_of(clause);
    watches_[literals[0]].push_back({clause, literals[1]});
    watches_[literals[1]].push_back({clause, literals[0]});
}

// Drops the less useful half of the clauses. Nothing may be supposed, so that none is in use.
// Those that exclude a solution have no glue, and always stay.
void Search::forget_clauses() {
    if (clauses_.size() < clause_limit_) {
        return;
    }
    std::vector<Clause> old = std::exchange(clauses_, {});
    const std::vector<Literal> old_literals = std::exchange(literals_, {});
    std::sort(old.begin(), old.end(), [](const Clause& left, const Clause& right) {
        return std::pair(left.glue, right.start) < std::pair(right.glue, left.start);
    });
    for (std::vector<Watch>& watches : watches_) {
        watches.clear();
    }
    for (const Clause& clause : old) {
        if (clause.glue > 0 && clauses_.size() >= old.size() / 2) {
            break;
        }
        clauses_.push_back({static_cast<int>(literals_.size()), clause.size, clause.glue});
        const auto first = old_literals.begin() + clause.start;
        literals_.insert(literals_.end(), first, first + clause.size);
        watch(static_cast<int>(clauses_.size()) - 1);
    }
    clause_limit_ += 300;
}

}  // namespace marelle::binero
