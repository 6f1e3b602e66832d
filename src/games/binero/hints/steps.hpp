#pragma once

#include <vector>

#include "games/binero/hints/hint.hpp"
#include "games/binero/solver/bit_board.hpp"

/// The reasoning of each level, one step at a time and with its grounds, but not yet in words.
namespace marelle::binero {

/// The techniques that look at one line, easiest first.
inline constexpr Technique line_techniques[] = {Technique::sign, Technique::pair,
                                                Technique::gap,  Technique::count,
                                                Technique::line, Technique::duplicate};

/// Digits and signs of one line that together prove something.
struct Grounds {
    LineId line;
    Bits cells = 0;
    /// The full parallel lines that the line must not copy.
    Bits twins = 0;
    LineSigns signs{};

    friend bool operator==(const Grounds&, const Grounds&) = default;
};

/// The cells of the line, then those of its twins.
std::vector<Position> cells_of(const Grounds& grounds, Size size);

/// The signs of `line`, in order.
std::vector<Sign> signs_of(LineId line, LineSigns signs);

/// Why a line has no completion if it holds `content`, with no more digits or signs than it takes.
/// The cells of `given` cost nothing, and are left out.
Grounds blocking_grounds(const BitBoard& board, LineId line, BitLine content, Bits given);

/// One digit, found by a technique from `sign` to `duplicate`.
struct Step {
    Position cell;
    Digit digit = Digit::zero;
    Technique technique = Technique::pair;
    Grounds grounds;
};

/// The easiest step on a board that can be completed, if one needs no trial. With `targets`, only
/// the steps that fill one of them count.
std::optional<Step> easiest_step(const BitBoard& board, std::span<const Position> targets = {});

/// A line that can no longer be completed.
struct DeadEnd {
    enum class Kind { sign, triple, excess, copy, no_completion, only_copies };

    Kind kind = Kind::triple;
    /// The digit at fault, in a `triple` or an `excess`.
    Digit digit = Digit::empty;
    Grounds grounds;
};

/// A supposed digit, and the steps from it to a contradiction.
struct Supposition {
    Position cell;
    Digit supposed = Digit::zero;
    std::vector<Step> steps;
    DeadEnd end;
    /// The board at the contradiction.
    BitBoard board;
};

/// The shortest trial found on a board that has no easier step, and of which `solution` is a
/// solution. Nothing if no trial succeeds; an error if stopped.
Result<std::optional<Supposition>> shortest_trial(const BitBoard& board, const Board& solution,
                                                  const Progress& progress);

/// Every step of `technique` on one line that can be completed.
std::vector<Step> steps_on(const BitBoard& board, LineId line, Technique technique);

}  // namespace marelle::binero
