#pragma once

#include <string>
#include <vector>

#include "marelle/binero.hpp"

/// The six functions of the Binero assignment, under their French names and on its form of a grid.
/// They know only the standard rules: even sides, and no two equal lines.
namespace marelle::binero {

/// A row or a column, whose cells are `"0"`, `"1"` or `""` (empty).
using Liste = std::vector<std::string>;
/// A list of rows.
using Grille = std::vector<Liste>;

/// A new grid with rows and columns exchanged. Cells that a short row lacks count as empty.
Grille transpose(const Grille& grille);

/// False if `liste` has three `"0"` or three `"1"` in a row. Empty cells make no run.
bool verifie_consecutif(const Liste& liste);

/// True if `liste` has as many `"0"` as `"1"`.
bool verifie_parite(const Liste& liste);

/// False if two elements of `liste`, cells or whole rows, are equal.
bool verifie_identique(const Liste& liste);
bool verifie_identique(const Grille& liste);

/// True if every cell is `"0"` or `"1"`.
bool grille_complete(const Grille& grille);

/// True if `grille` is a winning grid: a full rectangle that keeps the three rules.
bool verifie_grille(const Grille& grille);

/// `board` in the assignment's form.
Grille to_grille(const Board& board);

/// The reverse; or which cell, row or side is not that of a Binero.
Result<Board> to_board(const Grille& grille);

}  // namespace marelle::binero
