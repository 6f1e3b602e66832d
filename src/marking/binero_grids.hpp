#pragma once

#include <vector>

#include "marelle/binero.hpp"

namespace marelle::marking {

/// Square grids of that even side on which to try `verifie_grille`, plainest first: winning ones,
/// then grids that break one rule in one direction and nothing else, at each place where that can
/// happen, then unfinished ones, then some that break several rules.
std::vector<binero::Board> grids_to_verify(int side);

}  // namespace marelle::marking
