#pragma once

#include <vector>

#include "games/binero/solver/line.hpp"

/// Why signs leave a line with no completion, in steps that a player can check.
namespace marelle::binero {

/// A few cells side by side, among whose empty ones a digit must appear `count` more times.
struct Need {
    Bits empty = 0;
    int count = 0;
    /// What says so: the digits of the other cells, and the places of the signs among them all.
    Bits cells = 0;
    Bits signs = 0;
};

/// One sentence of a proof. The first four kinds write `digit` in the cells `filled`, and the
/// others end the proof.
struct Inference {
    enum class Kind {
        sign,
        /// A pair or a gap.
        neighbours,
        /// Two cells joined by `=` would make three equal digits with the one beside them.
        equal_pair,
        /// The other digit leads to the contradiction of `because`.
        attempt,
        broken_sign,
        triple,
        /// The line would hold `digit` too often, once its `needs` are met.
        shortage,
        /// Nothing shorter was found than to try every way of filling the line.
        exhaustion
    };

    Kind kind = Kind::sign;
    Digit digit = Digit::empty;
    Bits filled = 0;
    /// The cells and the places of the signs that it relies on.
    Bits cells = 0;
    Bits signs = 0;
    /// How often the line holds `digit` before its `needs`.
    int placed = 0;
    std::vector<Need> needs{};
    std::vector<Inference> because{};
};

using SignProof = std::vector<Inference>;

/// The proof for `content`, which has no completion under `signs`.
SignProof prove_with_signs(BitLine content, int length, LineSigns signs);

/// Roughly how many things a reader has to check.
int cost_of(const SignProof& proof);

}  // namespace marelle::binero
