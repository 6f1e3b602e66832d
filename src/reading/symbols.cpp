#include "reading/symbols.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace marelle {

Result<SymbolGrid> symbols_of(const Table& table, int max_side) {
    const int columns = table.rows() == 0 ? 0 : table.width(0);
    if (columns == 0 || std::max(columns, table.rows()) > max_side) {
        return fail(rectangle_of(table, max_side).error());
    }
    SymbolGrid symbols{{}, Grid<std::uint8_t>({table.rows(), columns})};
    std::vector<Symbol>& all = symbols.all;
    const auto rank_of = [&all](std::string_view text, Position cell) {
        const auto is_it = [text = trim(text)](const Symbol& each) { return each.text == text; };
        const auto rank = std::find_if(all.begin(), all.end(), is_it) - all.begin();
        if (rank == std::ssize(all) && all.size() <= most_symbols) {
            all.push_back({std::string(trim(text)), 0, cell});
        }
        return static_cast<std::uint8_t>(std::min<std::size_t>(rank, most_symbols));
    };
    // Nearly every cell is one byte, whose rank is kept at hand.
    std::array<std::uint8_t, 256> of_byte{};
    of_byte.fill(most_symbols);
    std::array<int, most_symbols + 1> counts{};
    Cells cells;
    for (int row = 0; row < table.rows(); ++row) {
        std::uint8_t* const ranks = &symbols.grid[{row, 0}];
        const auto add = [&](int column, std::string_view text) {
            std::uint8_t other = most_symbols;
            std::uint8_t& known =
                text.size() == 1 ? of_byte[static_cast<std::uint8_t>(text[0])] : other;
            const std::uint8_t rank =
                known != most_symbols ? known : known = rank_of(text, {row, column});
            ++counts[rank];
            ranks[column] = rank;
        };
        // A large drawing is not cut into cells when its bytes are its cells.
        const std::string_view text = table.text(row);
        if (table.separator == by_characters && table.first_column == 0 && table.column_step == 1 &&
            std::ssize(text) == columns && is_ascii(text)) {
            for (int column = 0; column < columns; ++column) {
                add(column, {&text[column], 1});
            }
            continue;
        }
        table.cut_row(row, cells);
        if (std::ssize(cells) != columns) {
            return fail(rectangle_of(table, max_side).error());
        }
        for (int column = 0; column < columns; ++column) {
            add(column, cells[column]);
        }
    }
    if (const Symbol& last = all.back(); all.size() > most_symbols) {
        const Message cause = quoting("limit.symbols", last.text).with("limit", most_symbols);
        return fail(table.at(last.first, cause));
    }
    for (std::size_t rank = 0; rank < all.size(); ++rank) {
        all[rank].count = counts[rank];
    }
    return symbols;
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
