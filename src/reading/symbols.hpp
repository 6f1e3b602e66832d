#pragma once

#include <algorithm>
#include <array>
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

inline constexpr std::size_t most_symbols = 128;

/// A table as the few symbols that it is made of, for a game to give each its role.
struct SymbolGrid {
    /// In the order of their first use.
    std::vector<Symbol> all;
    /// The rank in `all` of each cell's symbol.
    Grid<std::uint8_t> grid;

    const std::string& text_at(Position cell) const { return all[grid[cell]].text; }

    /// The grid with `value_of(symbol)` in each cell.
    template <class ValueOf>
    auto map(const ValueOf& value_of) const {
        std::array<decltype(value_of(all.front())), most_symbols> values{};
        std::transform(all.begin(), all.end(), values.begin(), value_of);
        Grid<typename decltype(values)::value_type> result(grid.size());
        std::transform(grid.cells().begin(), grid.cells().end(), result.cells().begin(),
                       [&values](std::uint8_t rank) { return values[rank]; });
        return result;
    }
};

/// The digits, with their sign, of a whole number that may be written as `2.0`, `2,00` or numpy's
/// `1.20e+01`. Nothing for `1,000`, which is one in French and a thousand in English.
std::optional<std::string> without_decimals(std::string_view text);

/// The symbols of a rectangular table, of at most `max_side` cells a side. The spellings of a whole
/// number are one symbol, and so are a blank and the words of `blanks`.
Result<SymbolGrid> symbols_of(const Table& table, int max_side, std::string_view blanks = "");

/// A symbol as a message shows it.
Message symbol_message(std::string_view text);

/// True if `symbol` is among those of an option's value, which has commas between them and `space`
/// for a blank.
bool is_listed(std::string_view symbol, std::string_view list);

}  // namespace marelle
