#include "reading/symbols.hpp"

#include "base/text.hpp"

namespace marelle {

std::optional<std::string> without_decimals(std::string_view text) {
    constexpr std::string_view digits = "0123456789";
    constexpr std::int64_t longest_shift = 99;
    const std::size_t e = std::min(text.find_first_of("eE"), text.size());
    const std::size_t point = std::min(text.find_first_of(".,"), e);
    const std::size_t sign = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
    const std::int64_t shift = e == text.size() ? 0 : to_integer(text.substr(e + 1)).value_or(-1);
    std::string fraction(text.substr(point, e - point).substr(point < e ? 1 : 0));
    if (point == sign || !made_of(text.substr(sign, point - sign), digits) || shift < 0 ||
        shift > longest_shift || !made_of(fraction, digits) ||
        (fraction.size() == 3 && e == text.size())) {
        return std::nullopt;
    }
    const auto moved = static_cast<std::size_t>(shift);
    fraction.resize(std::max(fraction.size(), moved), '0');
    const bool is_whole = made_of(fraction.substr(moved), "0");
    return is_whole ? std::optional(std::string(text.substr(0, point)) + fraction.substr(0, moved))
                    : std::nullopt;
}

Result<SymbolGrid> symbols_of(const Table& table, int max_side, std::string_view blanks) {
    using Rank = std::optional<std::uint8_t>;
    std::vector<Symbol> all;
    const auto rank_of = [&all, blanks](std::string_view cell) {
        const std::string_view word = is_among(trim(cell), blanks) ? "" : trim(cell);
        const std::string text = without_decimals(word).value_or(std::string(word));
        const auto is_it = [&text](const Symbol& each) { return each.text == text; };
        const std::size_t rank = std::find_if(all.begin(), all.end(), is_it) - all.begin();
        if (rank == all.size()) {
            all.push_back({text});
        }
        return rank < most_symbols ? Rank(static_cast<std::uint8_t>(rank)) : Rank();
    };
    // Each spelling is looked at once. Nearly all are one byte.
    std::array<Rank, 256> of_byte;
    std::map<std::string_view, Rank> of_text;
    const auto read_cell = [&](std::string_view text) {
        Rank& known =
            text.size() == 1 ? of_byte[static_cast<std::uint8_t>(text[0])] : of_text[text];
        return known ? known : known = rank_of(text);
    };
    const auto why_not = [](std::string_view text) {
        return quoting("limit.symbols", trim(text)).with("limit", most_symbols);
    };
    return interpret<std::uint8_t>(table, max_side, read_cell, why_not).map([&all](auto grid) {
        const std::span<const std::uint8_t> ranks = grid.cells();
        std::array<int, most_symbols> counts{};
        for (const std::uint8_t& rank : ranks) {
            if (counts[rank]++ == 0) {
                all[rank].first = grid.size().position_of(&rank - ranks.data());
            }
        }
        for (std::size_t rank = 0; rank < all.size(); ++rank) {
            all[rank].count = counts[rank];
        }
        return SymbolGrid{std::move(all), std::move(grid)};
    });
}

Message symbol_message(std::string_view text) {
    return text.empty() ? Message("symbol.blank") : quoting("symbol", text);
}

bool is_listed(std::string_view symbol, std::string_view list) {
    if (list.empty()) {
        return false;
    }
    const Cells parts = list == "," ? Cells{list} : split(list, ',');
    return std::any_of(parts.begin(), parts.end(), [symbol](std::string_view part) {
        return symbol.empty() ? part == " " || trim(part) == "space" : trim(part) == symbol;
    });
}

}  // namespace marelle
