#pragma once

#include <vector>

#include "marelle/binero.hpp"

namespace marelle::binero {

/// Square grids of that even side on which to try `verifie_grille`, plainest first: winning ones,
/// then grids that break one rule in one direction and nothing else, at each place where that can
/// happen, then unfinished ones, then some that break several rules, then near misses.
std::vector<Board> grids_to_verify(int side);

/// Different winning grids of that even side, up to 8.
std::vector<Board> winning_grids(int side);

}  // namespace marelle::binero
