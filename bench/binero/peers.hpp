#pragma once

#include "marelle/binero.hpp"

namespace marelle::bench {

/// `binero::solve` by CaDiCaL. Clues are folded into the clauses, rule 2 is a pair of sequential
/// counters for each line, a sign is two clauses, and rule 3 is only added for two lines that a
/// model makes equal.
binero::Answer solve_with_cadical(const binero::Puzzle& puzzle);

/// The processor time that Unruly takes for one puzzle of its hardest level, under rule 3, as the
/// mean of `count`. Nothing if it is not installed.
std::optional<double> unruly_seconds(int side, int count);

}  // namespace marelle::bench
