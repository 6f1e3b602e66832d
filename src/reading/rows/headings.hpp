#pragma once

#include "reading/rows/block.hpp"

/// The headings and labels that a spreadsheet puts around a grid.
namespace marelle {

/// Whether the first column is cells, or numbers or names the rows.
enum class Labels { no, maybe, yes };

/// What the first column is from row `first` on, under the line `heads`.
Labels row_labels(const Block& block, int first, std::string_view heads, const Dialect& dialect);

/// True if the first row counts the columns, and cannot be read as cells.
bool has_column_numbers(const Block& block, const Dialect& dialect);

/// Warns of a title that touches the rows and has their width, with a cell in it. Where grids are
/// square, a lost row shows by itself.
void doubt_titles(Block& block, const Dialect& dialect);

}  // namespace marelle
