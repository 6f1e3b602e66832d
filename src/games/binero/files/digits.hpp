#pragma once

#include <string_view>
#include <vector>

#include "marelle/binero.hpp"
#include "reading/symbols.hpp"

/// Which symbols of a file are the two digits, and which is the blank.
namespace marelle::binero {

/// The usual characters of a row written without separators.
inline constexpr std::string_view cell_marks = "01.-_xX?*·";

/// True for any usual spelling of one cell.
bool is_cell_text(std::string_view text);

/// The board of a table's symbols. `digits` is as in `ReadOptions`. Unless they are `0`, `1` and a
/// usual blank, a warning says which roles were assumed.
Result<Board> board_of(const SymbolGrid& symbols, const Table& table, std::string_view digits,
                       std::vector<Error>& warnings);

}  // namespace marelle::binero
