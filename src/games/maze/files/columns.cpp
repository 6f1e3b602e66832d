// Which characters of a drawing are its cells.

#include <algorithm>

#include "base/unicode.hpp"
#include "games/maze/files/formats.hpp"

namespace marelle::maze {
namespace {

/// True if the first row is single signs or numbers with spaces between them.
bool is_spaced_out(const Table& table) {
    const Cells words = cut(table.text(0), by_spaces);
    const auto is_single = [](std::string_view word) { return character_count(word) == 1; };
    return words.size() > 1 &&
           2 * std::count_if(words.begin(), words.end(), is_single) > std::ssize(words);
}

bool has_blank_columns(const Table& table) {
    for (int row = 0; row < table.rows(); ++row) {
        const Cells signs = table.cells(row);
        for (std::size_t at = 1; at < signs.size(); at += 2) {
            if (!trim(signs[at]).empty()) {
                return false;
            }
        }
    }
    return table.width(0) > 4;
}

}  // namespace

std::vector<int> settle_columns(Table& table) {
    std::vector<int> starts;
    std::vector<int> ends;
    std::vector<int> lengths;
    for (int row = 0; row < table.rows(); ++row) {
        const std::string_view text = table.text(row);
        const int length = is_ascii(text) ? static_cast<int>(text.size()) : character_count(text);
        starts.push_back(static_cast<int>(std::min(text.find_first_not_of(" \t"), text.size())));
        ends.push_back(length - static_cast<int>(text.size() - 1 - text.find_last_not_of(" \t")));
        lengths.push_back(length);
    }
    const auto is_usual = [](const std::vector<int>& values, int value) {
        return 2 * std::count(values.begin(), values.end(), value) >= std::ssize(values);
    };
    const int first = *std::min_element(starts.begin(), starts.end());
    const int end = *std::max_element(ends.begin(), ends.end());
    const int longest = *std::max_element(lengths.begin(), lengths.end());
    table.separator = by_characters;
    table.padded = true;
    table.first_column = is_usual(starts, first) && end > 0 ? first : 0;
    table.most_columns = std::min((is_usual(ends, end) ? end : longest) - table.first_column,
                                  static_cast<int>(most_cells_in_row));
    return lengths;
}

void settle_blocks(Table& table) {
    const bool spaced = table.is_loose() && is_spaced_out(table);
    const bool has_numbers = has_any(table.text(0), "0123456789");
    if (spaced && has_numbers) {
        table.separator = by_spaces;
    } else if (table.is_loose() || (table.separator != by_list && spread_only_column(table))) {
        const std::vector<int> lengths = settle_columns(table);
        // Editors strip the spaces that end a line. With no space to lose, a short row is a fault.
        table.padded = false;
        for (int row = 0; row < table.rows() && !table.padded; ++row) {
            const std::string_view text = table.text(row);
            table.padded = text.find(' ', table.first_column) < text.find_last_not_of(' ') + 1;
        }
        const auto [shortest, longest] = std::minmax_element(lengths.begin(), lengths.end());
        if (table.padded && *shortest < table.first_column + table.most_columns) {
            const int line = table.place(static_cast<int>(longest - lengths.begin())).line;
            table.warn(Message("maze.file.uneven").with("line", line),
                       static_cast<int>(shortest - lengths.begin()));
        }
        if (table.first_column > 0) {
            table.warn(Message("maze.file.indent"));
        }
        if (spaced && has_blank_columns(table)) {
            table.column_step = 2;
            table.warn(Message("assumed.maze.spaced"));
        }
    }
}

}  // namespace marelle::maze
