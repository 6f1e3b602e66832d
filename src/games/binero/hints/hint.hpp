#pragma once

#include <string_view>
#include <vector>

#include "marelle/binero.hpp"

namespace marelle::binero {

/// The reasonings, easiest first. `mistake` points at a wrong digit, and `choice` at a cell that
/// nothing forces because several solutions remain.
enum class Technique { sign, pair, gap, count, line, duplicate, trial, search, mistake, choice };

/// The technique's fixed English name.
std::string_view name_of(Technique technique);

/// One sentence of a trial.
struct Link {
    std::vector<Position> cells;
    /// What the cells would hold; empty in the last link, whose cells show the contradiction.
    Digit digit = Digit::empty;
    Message text;
    /// The signs that the sentence relies on.
    std::vector<Sign> signs{};
};

/// One step of a solution.
struct Hint {
    Position cell;
    /// What belongs in the cell; never empty.
    Digit digit = Digit::zero;
    Technique technique = Technique::pair;
    /// The other cells that justify it.
    std::vector<Position> reasons;
    /// Where to look, without giving the digit away.
    Message nudge;
    /// The whole reasoning.
    Message text;
    /// For a trial, `text` in pieces: the supposition, what it forces, then the contradiction.
    std::vector<Link> chain{};
    /// The signs that justify it, in reading order.
    std::vector<Sign> signs{};
};

/// Every step from the clues to a solution, each the easiest available. Fails if there is no
/// solution, or if stopped.
Result<std::vector<Hint>> worked_solution(const Puzzle& puzzle, const Progress& progress = {});

/// Why a puzzle has no unique solution.
struct Diagnosis {
    /// The clues that conflict, or the cells where two solutions differ.
    std::vector<Position> cells;
    /// True if there is no solution, but would be one without rule 3.
    bool solvable_with_duplicates = false;
    /// Names no option: front ends add theirs.
    Message text;
    /// The signs that take part in the conflict, in reading order.
    std::vector<Sign> signs{};
};

/// Explains `answer`, which is `solve(puzzle)`. If stopped, it names the conflict found so far.
Diagnosis diagnose(const Puzzle& puzzle, const Answer& answer, const Progress& progress = {});

}  // namespace marelle::binero
