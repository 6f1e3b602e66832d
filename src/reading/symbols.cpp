#include "reading/symbols.hpp"

#include "base/text.hpp"

namespace marelle {

Result<SymbolGrid> symbols_of(const Table& table, int max_side) {
    std::vector<Symbol> all;
    const auto rank_of = [&all](std::string_view text) -> std::optional<std::uint8_t> {
        const auto is_it = [text = trim(text)](const Symbol& each) { return each.text == text; };
        const std::size_t rank = std::find_if(all.begin(), all.end(), is_it) - all.begin();
        if (rank == all.size()) {
            all.push_back({std::string(trim(text))});
        }
        return rank < most_symbols ? std::optional(static_cast<std::uint8_t>(rank)) : std::nullopt;
    };
    // Nearly every cell is one byte, whose rank is kept at hand.
    std::array<std::optional<std::uint8_t>, 256> of_byte;
    const auto read_cell = [&](std::string_view text) {
        if (text.size() != 1) {
            return rank_of(text);
        }
        std::optional<std::uint8_t>& known = of_byte[static_cast<std::uint8_t>(text[0])];
        return known ? known : known = rank_of(text);
    };
    const auto why_not = [](std::string_view text) {
        return quoting("limit.symbols", trim(text)).with("limit", most_symbols);
    };
    return interpret<std::uint8_t>(table, max_side, read_cell, why_not).map([&all](auto grid) {
        for (const std::uint8_t& rank : grid.cells()) {
            if (all[rank].count++ == 0) {
                all[rank].first = grid.size().position_of(&rank - grid.cells().data());
            }
        }
        return SymbolGrid{std::move(all), std::move(grid)};
    });
}

Message symbol_message(std::string_view text) {
    return text.empty() ? Message("symbol.blank") : quoting("symbol", text);
}

bool is_listed(std::string_view symbol, std::string_view list) {
    const Cells parts = list == "," ? Cells{list} : split(list, ',');
    return std::any_of(parts.begin(), parts.end(), [symbol](std::string_view part) {
        return symbol.empty() ? part == " " || trim(part) == "space" : trim(part) == symbol;
    });
}

}  // namespace marelle
