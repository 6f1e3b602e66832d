#include "reading/symbols.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace marelle {

Result<SymbolGrid> symbols_of(const Table& table, int max_side) {
    std::vector<Symbol> all;
    const auto look_up = [&all](std::string_view text) {
        const auto is_it = [text = trim(text)](const Symbol& each) { return each.text == text; };
        const auto rank = std::find_if(all.begin(), all.end(), is_it) - all.begin();
        if (rank == std::ssize(all)) {
            all.push_back({std::string(trim(text))});
        }
        return static_cast<std::uint8_t>(rank);
    };
    // Nearly every cell is one byte, whose rank is kept at hand.
    std::array<std::uint8_t, 256> of_byte{};
    of_byte.fill(most_symbols);
    const auto rank_of = [&](std::string_view text) -> std::optional<std::uint8_t> {
        std::uint8_t other = most_symbols;
        std::uint8_t& rank = text.size() == 1 ? of_byte[static_cast<std::uint8_t>(text[0])] : other;
        if (rank == most_symbols && (rank = look_up(text)) == most_symbols) {
            return std::nullopt;
        }
        return rank;
    };
    const auto too_many = [](std::string_view text) {
        return Message("limit.symbols").with("text", excerpt(text)).with("limit", most_symbols);
    };
    Result<Grid<std::uint8_t>> grid = interpret<std::uint8_t>(table, max_side, rank_of, too_many);
    if (!grid) {
        return fail(grid.error());
    }
    const std::span<const std::uint8_t> ranks = grid->cells();
    auto first = ranks.begin();
    // Four tallies in turn do not wait for each other, as one would on a run of one symbol.
    std::array<std::array<int, 4>, most_symbols> counts{};
    for (std::size_t index = 0; index < ranks.size(); ++index) {
        ++counts[ranks[index]][index % 4];
    }
    for (std::size_t rank = 0; rank < all.size(); ++rank) {
        first = std::find(first, ranks.end(), rank);
        all[rank].first = grid->size().position_of(first - ranks.begin());
        all[rank].count = counts[rank][0] + counts[rank][1] + counts[rank][2] + counts[rank][3];
    }
    return SymbolGrid{std::move(all), std::move(*grid)};
}

Message symbol_message(std::string_view text) {
    return text.empty() ? Message("symbol.blank") : Message("symbol").with("text", excerpt(text));
}

bool is_listed(std::string_view symbol, std::string_view list) {
    const Cells parts = list == "," ? Cells{list} : split(list, ',');
    return std::any_of(parts.begin(), parts.end(), [symbol](std::string_view part) {
        return symbol.empty() ? part == " " || trim(part) == "space" : trim(part) == symbol;
    });
}

}  // namespace marelle
