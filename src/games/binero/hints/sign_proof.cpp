// A proof writes the digits that signs and neighbours force, until a rule is plainly broken or the
// line needs a digit more often than it may hold it. Where that is not enough, it shows in the same
// way that some cell cannot hold one digit, writes the other, and goes on.

#include "games/binero/hints/sign_proof.hpp"

#include <algorithm>
#include <utility>

namespace marelle::binero {
namespace {

using Kind = Inference::Kind;

/// The most cells whose need a reader is asked to see at a glance.
constexpr int widest_need = 4;

/// A line and its signs.
struct SignedLine {
    BitLine content;
    int length = 0;
    LineSigns signs;

    Bits empty() const { return first_bits(length) & ~content.known(); }

    SignedLine with(Bits cells, Digit digit) const {
        SignedLine next = *this;
        (digit == Digit::zero ? next.content.zeros : next.content.ones) |= cells;
        return next;
    }
};

/// The least that the cells of `window` need of `digit`, if they are looked at alone.
Need need_of(const SignedLine& line, Bits window, Digit digit) {
    const Bits empty = line.empty() & window;
    const LineSigns signs = line.signs.only(window & window >> 1);
    Need need{empty, std::popcount(empty), window & ~empty, signs.all()};
    // Every subset of the empty cells, in turn, takes the digit.
    for (Bits taken = (empty - 1) & empty; taken != empty; taken = (taken - 1) & empty) {
        const BitLine way =
            line.with(taken, digit).with(empty & ~taken, opposite(digit)).content.only(window);
        if ((triples(way.zeros) | triples(way.ones) | broken_signs(way, signs)) == 0) {
            need.count = std::min(need.count, std::popcount(taken));
        }
    }
    return need;
}

int total_of(const std::vector<Need>& needs) {
    int total = 0;
    for (const Need& need : needs) {
        total += need.count;
    }
    return total;
}

/// Needs that share no empty cell, and add up to as much as can be.
std::vector<Need> greatest_needs(const SignedLine& line, Digit digit) {
    // `best[end]` has its empty cells before `end`.
    std::vector<std::vector<Need>> best(line.length + 1);
    for (int end = 1; end <= line.length; ++end) {
        best[end] = best[end - 1];
        for (int width = 2; width <= std::min(widest_need, end); ++width) {
            const Need need = need_of(line, first_bits(width) << (end - width), digit);
            if (need.count == 0) {
                continue;
            }
            const std::vector<Need>& before = best[std::countr_zero(need.empty)];
            if (total_of(before) + need.count > total_of(best[end])) {
                best[end] = before;
                best[end].push_back(need);
            }
        }
    }
    return best.back();
}

std::optional<Inference> shortage_of(const SignedLine& line, Digit digit) {
    Inference shortage{Kind::shortage, digit, 0, line.content.of(digit)};
    shortage.placed = std::popcount(shortage.cells);
    int room = quota(line.length) - shortage.placed;
    for (const Need& need : greatest_needs(line, digit)) {
        if (room >= 0) {
            room -= need.count;
            shortage.needs.push_back(need);
            shortage.cells |= need.cells;
            shortage.signs |= need.signs;
        }
    }
    return room < 0 ? std::optional(shortage) : std::nullopt;
}

std::optional<Inference> broken_rule(const SignedLine& line) {
    if (const Bits broken = broken_signs(line.content, line.signs); broken != 0) {
        const int place = std::countr_zero(broken);
        return Inference{Kind::broken_sign, Digit::empty, 0, Bits{3} << place, bit(place)};
    }
    for (const Digit digit : both_digits) {
        if (const Bits starts = triples(line.content.of(digit)); starts != 0) {
            return Inference{Kind::triple, digit, 0, Bits{7} << std::countr_zero(starts)};
        }
    }
    return std::nullopt;
}

/// Why the empty cell at `offset` holds `digit`, if the cells next to it are enough to tell.
std::optional<Inference> forcing(const SignedLine& line, int offset, Digit digit) {
    const Bits cell = bit(offset);
    const Digit other = opposite(digit);
    if (const std::optional<Inference> broken = broken_rule(line.with(cell, other))) {
        const Kind kind = broken->kind == Kind::triple ? Kind::neighbours : Kind::sign;
        return Inference{kind, digit, cell, broken->cells & ~cell, broken->signs};
    }
    const Bits pair = cell | cell << 1;
    const Bits beside = (cell >> 1 | cell << 2) & line.content.of(other);
    if (has(line.signs.same, offset) && (line.empty() & pair) == pair && beside != 0) {
        return Inference{Kind::equal_pair, digit, pair, bit(std::countr_zero(beside)), cell};
    }
    return std::nullopt;
}

/// The plainest digit that is forced on a line that breaks no rule.
std::optional<Inference> next_forced(const SignedLine& line) {
    std::optional<Inference> best;
    for (const int offset : Each(line.empty())) {
        for (const Digit digit : both_digits) {
            std::optional<Inference> found = forcing(line, offset, digit);
            if (found && (!best || found->kind < best->kind)) {
                best = std::move(found);
            }
        }
    }
    return best;
}

/// `steps` without those that the last does not rest on.
SignProof without_detours(const SignProof& steps) {
    SignProof proof{steps.back()};
    Bits needed = steps.back().cells;
    for (auto step = steps.rbegin() + 1; step != steps.rend(); ++step) {
        if ((step->filled & needed) != 0) {
            needed |= step->cells;
            proof.insert(proof.begin(), *step);
        }
    }
    return proof;
}

void keep_cheaper(std::optional<SignProof>& best, SignProof steps, const Inference& end) {
    steps.push_back(end);
    if (SignProof proof = without_detours(steps); !best || cost_of(proof) < cost_of(*best)) {
        best = std::move(proof);
    }
}

/// Adds to `line` and to `steps` all that is forced. Gives the shortest proof met on the way.
std::optional<SignProof> follow_forced(SignedLine& line, SignProof& steps) {
    std::optional<SignProof> best;
    while (true) {
        if (const std::optional<Inference> broken = broken_rule(line)) {
            keep_cheaper(best, steps, *broken);
            return best;
        }
        for (const Digit digit : both_digits) {
            if (const std::optional<Inference> shortage = shortage_of(line, digit)) {
                keep_cheaper(best, steps, *shortage);
            }
        }
        const std::optional<Inference> step = next_forced(line);
        if (!step) {
            return best;
        }
        line = line.with(step->filled, step->digit);
        steps.push_back(*step);
    }
}

/// The proof for `line` with `digit` in `cell`, if what that forces is enough.
std::optional<SignProof> refutation(const SignedLine& line, Bits cell, Digit digit) {
    SignedLine tried = line.with(cell, digit);
    SignProof steps;
    return follow_forced(tried, steps);
}

Inference attempt_from(const SignProof& because, const SignedLine& line, Bits cell, Digit digit) {
    Inference attempt{.kind = Kind::attempt, .digit = digit, .filled = cell, .because = because};
    for (const Inference& step : because) {
        attempt.cells |= step.cells & line.content.known();
        attempt.signs |= step.signs;
    }
    return attempt;
}

/// The cheapest attempt, and if there is one, among those in a cell where both digits fail.
std::optional<Inference> best_attempt(const SignedLine& line) {
    std::optional<Inference> best;
    std::pair<bool, int> least;
    for (const int offset : Each(line.empty())) {
        const std::optional<SignProof> zero = refutation(line, bit(offset), Digit::zero);
        const std::optional<SignProof> one = refutation(line, bit(offset), Digit::one);
        const int zero_cost = zero ? cost_of(*zero) : 0;
        const int one_cost = one ? cost_of(*one) : 0;
        const std::pair cost(!zero || !one, zero_cost + one_cost);
        if ((zero || one) && (!best || cost < least)) {
            best = zero && (!one || zero_cost <= one_cost)
                       ? attempt_from(*zero, line, bit(offset), Digit::one)
                       : attempt_from(*one, line, bit(offset), Digit::zero);
            least = cost;
        }
    }
    return best;
}

}  // namespace

SignProof prove_with_signs(BitLine content, int length, LineSigns signs) {
    SignedLine line{content, length, signs};
    SignProof steps;
    while (true) {
        if (std::optional<SignProof> proof = follow_forced(line, steps)) {
            return std::move(*proof);
        }
        const std::optional<Inference> attempt = best_attempt(line);
        if (!attempt) {
            return {{Kind::exhaustion, Digit::empty, 0, content.known(), signs.all()}};
        }
        line = line.with(attempt->filled, attempt->digit);
        steps.push_back(*attempt);
    }
}

int cost_of(const SignProof& proof) {
    constexpr int dearest = 100;
    int cost = 0;
    for (const Inference& step : proof) {
        cost += step.kind == Kind::exhaustion ? dearest : 1;
        cost += total_of(step.needs) + (step.because.empty() ? 0 : 1 + cost_of(step.because));
    }
    return cost;
}

}  // namespace marelle::binero
