// A line is read by an automaton whose state is the last run (0, 00, 1 or 11) and the number of 1s
// so far. One word holds all the numbers that go with a run, so writing a 1 is a shift. A pass
// forwards finds the states that can be reached, a pass backwards those that can still end well,
// and a digit is possible in a cell when it leads from one of the first to one of the second.
// A sign closes some of the ways into a cell: `=` those that start a run, `×` those that extend
// one.

#include "games/binero/solver/line.hpp"

#include <algorithm>
#include <array>

#include "games/binero/rules/limits.hpp"

namespace marelle::binero {
namespace {

/// For each last run, a set of numbers of 1s. It has no default values, so that the arrays of the
/// passes cost nothing to set up.
struct Counts {
    Bits one_zero;
    Bits two_zeros;
    Bits one_one;
    Bits two_ones;
};

/// Before the first cell either digit may come, and starts a run.
constexpr Counts line_start{0, 1, 0, 1};

Counts line_end(int length) {
    const Bits balanced = bit(length / 2) | bit(quota(length));
    return {balanced, balanced, balanced, balanced};
}

/// Every bit if the cell at `offset` is not one of `cells`, and none if it is.
Bits unless(Bits cells, int offset) {
    return (cells >> offset & 1) - 1;
}

/// Stands for the `LineSigns` of a line that has none, so that the passes pay nothing for them.
struct NoSigns {
    static constexpr Bits same = 0;
    static constexpr Bits different = 0;
};

/// The ways into a cell that are open: each is every bit, or none.
struct Ways {
    Bits new_zero;
    Bits second_zero;
    Bits new_one;
    Bits second_one;
};

template <class Signs>
Ways ways_into(BitLine line, Signs signs, int offset) {
    const Bits zero = unless(line.ones, offset);
    const Bits one = unless(line.zeros, offset);
    const Bits change = unless(signs.same << 1, offset);
    const Bits repeat = unless(signs.different << 1, offset);
    return {zero & change, zero & repeat, one & change, one & repeat};
}

/// The states reached after a cell, from those before it.
Counts forwards(const Counts& before, const Ways& ways) {
    return {(before.one_one | before.two_ones) & ways.new_zero, before.one_zero & ways.second_zero,
            (before.one_zero | before.two_zeros) << 1 & ways.new_one,
            before.one_one << 1 & ways.second_one};
}

/// The states that can end well before a cell, from those after it.
Counts backwards(const Counts& after, const Ways& ways) {
    const Bits new_zero = after.one_zero & ways.new_zero;
    const Bits new_one = after.one_one >> 1 & ways.new_one;
    return {new_one | (after.two_zeros & ways.second_zero), new_one,
            new_zero | (after.two_ones >> 1 & ways.second_one), new_zero};
}

bool meet_on_zero(const Counts& reached, const Counts& ending) {
    return ((reached.one_zero & ending.one_zero) | (reached.two_zeros & ending.two_zeros)) != 0;
}

bool meet_on_one(const Counts& reached, const Counts& ending) {
    return ((reached.one_one & ending.one_one) | (reached.two_ones & ending.two_ones)) != 0;
}

template <class Signs>
std::optional<BitLine> common_digits(BitLine line, int length, Signs signs) {
    std::array<Counts, limits::binero_side> reached;
    Counts state = line_start;
    for (int offset = 0; offset < length; ++offset) {
        state = forwards(state, ways_into(line, signs, offset));
        reached[offset] = state;
    }
    Counts ending = line_end(length);
    if (!meet_on_zero(state, ending) && !meet_on_one(state, ending)) {
        return std::nullopt;
    }
    const Bits empty = first_bits(length) & ~line.known();
    BitLine result = line;
    for (int offset = length - 1; offset >= std::countr_zero(empty); --offset) {
        result.ones |= static_cast<Bits>(!meet_on_zero(reached[offset], ending)) << offset;
        result.zeros |= static_cast<Bits>(!meet_on_one(reached[offset], ending)) << offset;
        ending = backwards(ending, ways_into(line, signs, offset));
    }
    return result;
}

template <class Signs>
Bits needed_cells(BitLine line, int length, Bits given, Signs signs) {
    std::array<Counts, limits::binero_side> ending;
    ending[length - 1] = line_end(length);
    for (int offset = length - 1; offset > 0; --offset) {
        ending[offset - 1] = backwards(ending[offset], ways_into(line, signs, offset));
    }
    // Each cell is emptied in turn, and stays empty if the line still has no completion.
    Bits needed = 0;
    Counts state = line_start;
    for (int offset = 0; offset < length; ++offset) {
        const Counts emptied = forwards(state, ways_into(line.only(given), signs, offset));
        if (meet_on_zero(emptied, ending[offset]) || meet_on_one(emptied, ending[offset])) {
            needed |= bit(offset);
            state = forwards(state, ways_into(line, signs, offset));
        } else {
            state = emptied;
        }
    }
    return needed;
}

/// Narrows `common` to the digits that it shares with each completion of `line` not in `taken`.
/// It splits on a cell only while a taken line fits, and while `common` has a digit to lose.
void intersect_completions(BitLine line, int length, std::span<const BitLine> taken,
                           std::optional<BitLine>& common) {
    const auto is_useless = [&common](BitLine part) {
        return common && part.only(common->known()) == *common;
    };
    const std::optional<BitLine> exact =
        is_useless(line) ? std::nullopt : deduce_exact(line, length);
    if (!exact || is_useless(*exact)) {
        return;
    }
    const Bits empty = first_bits(length) & ~exact->known();
    for (const BitLine full : taken) {
        if (!full.fits(*exact)) {
            continue;
        }
        if (empty != 0) {
            const int offset = std::countr_zero(empty);
            for (const Digit digit : {opposite(full.at(offset)), full.at(offset)}) {
                intersect_completions(exact->with(offset, digit), length, taken, common);
            }
        }
        return;
    }
    common = common ? BitLine{common->zeros & exact->zeros, common->ones & exact->ones} : *exact;
}

/// The number of completions of `line`, or `enough` if there are more.
int count_completions(BitLine line, int length, int enough) {
    const std::optional<BitLine> exact = enough > 0 ? deduce_exact(line, length) : std::nullopt;
    if (!exact || exact->known() == first_bits(length)) {
        return exact ? 1 : 0;
    }
    const int offset = std::countr_one(exact->known());
    const int count = count_completions(exact->with(offset, Digit::zero), length, enough);
    return count + count_completions(exact->with(offset, Digit::one), length, enough - count);
}

}  // namespace

std::optional<BitLine> deduce_easy(BitLine line, int length, LineSigns signs) {
    const auto forced_by = [length](Bits cells) {
        const bool all_placed = std::popcount(cells) == quota(length);
        return all_placed ? ~Bits{0} : beside_pairs(cells) | in_gaps(cells);
    };
    while (true) {
        if ((triples(line.zeros) | triples(line.ones) | (line.zeros & line.ones)) != 0 ||
            std::popcount(line.zeros) > quota(length) || std::popcount(line.ones) > quota(length)) {
            return std::nullopt;
        }
        const Bits empty = first_bits(length) & ~line.known();
        BitLine next{line.zeros | (forced_by(line.ones) & empty),
                     line.ones | (forced_by(line.zeros) & empty)};
        if (signs.all() != 0) {
            // A broken sign puts both digits in a cell, which the next turn sees.
            const BitLine asked = across_signs(line, signs);
            next = {next.zeros | asked.zeros, next.ones | asked.ones};
        }
        if (next == line) {
            return line;
        }
        line = next;
    }
}

std::optional<BitLine> deduce_exact(BitLine line, int length, LineSigns signs) {
    return signs.all() == 0 ? common_digits(line, length, NoSigns{})
                            : common_digits(line, length, signs);
}

std::optional<BitLine> deduce_distinct(BitLine line, int length, std::span<const BitLine> taken) {
    std::optional<BitLine> common;
    intersect_completions(line, length, taken, common);
    return common;
}

Bits blocking_cells(BitLine line, int length, Bits given, LineSigns signs) {
    return signs.all() == 0 ? needed_cells(line, length, given, NoSigns{})
                            : needed_cells(line, length, given, signs);
}

LineSigns blocking_signs(BitLine line, int length, LineSigns signs) {
    for (const int place : Each(signs.all())) {
        if (const LineSigns fewer = signs.only(~bit(place)); !deduce_exact(line, length, fewer)) {
            signs = fewer;
        }
    }
    return signs;
}

std::optional<Message> lack_of_lines(Size size) {
    const int length = size.shorter_side();
    const int needed = size.longer_side();
    const int count = length < needed ? count_completions({}, length, needed) : needed;
    if (count >= needed) {
        return std::nullopt;
    }
    return Message("binero.too_few_lines")
        .with("length", length)
        .with("count", count)
        .with("needed", needed);
}

}  // namespace marelle::binero
