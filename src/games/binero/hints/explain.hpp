#pragma once

#include "games/binero/hints/steps.hpp"

/// Steps and trials, put into words.
namespace marelle::binero {

/// The hint for a step that was found on `board`.
Hint explain(const BitBoard& board, const Step& step);

/// The hint for a trial.
Hint explain(const Supposition& trial);

/// Each as "the = between A1 and B1".
std::vector<Message> sign_names(const std::vector<Sign>& signs);

/// Why a line has no completion under its signs and rules 1 and 2.
struct LineProof {
    Message text;
    /// The cells that the text relies on.
    Bits cells = 0;
};

/// The proof for `content`, which has no completion although it breaks no rule yet.
LineProof prove_stuck(LineId line, BitLine content, int length);

/// The same where it takes every one of `signs` to prevent a completion.
LineProof prove_stuck(LineId line, BitLine content, int length, LineSigns signs);

}  // namespace marelle::binero
