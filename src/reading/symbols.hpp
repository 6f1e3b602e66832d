#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "reading/table.hpp"

namespace marelle {

/// One way to write a cell. That of a blank one is empty.
struct Symbol {
    std::string text;
    int count = 0;
    Position first;
};

/// A table as the few symbols that it is made of, for a game to give each its role.
struct SymbolGrid {
    /// In the order of their first use.
    std::vector<Symbol> all;
    /// The rank in `all` of each cell's symbol.
    Grid<std::uint8_t> grid;
};

inline constexpr std::size_t most_symbols = 128;

/// The symbols of a rectangular table, of at most `max_side` cells a side.
Result<SymbolGrid> symbols_of(const Table& table, int max_side);

/// A symbol as a message shows it.
Message symbol_message(std::string_view text);

/// True if `symbol` is among those of an option's value, which has commas between them and `space`
/// for a blank.
bool is_listed(std::string_view symbol, std::string_view list);

}  // namespace marelle
