// The formats that give the four sides of each cell: lists, num and maz.

#include <algorithm>
#include <set>
#include <utility>

#include "games/maze/files/formats.hpp"
#include "games/maze/rules/sides.hpp"

namespace marelle::maze {
namespace {

/// True if a spreadsheet took the cells for numbers: some are whole, and none kept a leading zero.
bool lost_leading_zeros(const Table& table) {
    bool some_whole = false;
    bool some_short = false;
    for (int row = 0; row < table.rows(); ++row) {
        for (const std::string_view text : table.cells(row)) {
            if (text.size() > 1 && text.front() == '0') {
                return false;
            }
            (text.size() < directions.size() ? some_short : some_whole) = true;
        }
    }
    return some_whole && some_short;
}

std::optional<std::uint8_t> mask_of(std::string_view text, std::size_t shortest) {
    text = text.size() == directions.size() ? text : trim(text);
    unsigned mask = 0;
    unsigned strangers = 0;
    for (const char digit : text) {
        mask = mask >> 1 | (digit & 1U) << 3;
        strangers |= (digit & ~1U) ^ '0';
    }
    if (text.size() < shortest || text.size() > directions.size() || strangers != 0) {
        return std::nullopt;
    }
    return static_cast<std::uint8_t>(mask);
}

constexpr int num_width = 6;

/// A coordinate or a flag of the `num` format. It is small, because there may be millions.
std::optional<std::int16_t> num_value(std::string_view text) {
    int value = 0;
    for (const char digit : text.substr(0, 5)) {
        value = is_digit(digit) ? 10 * value + (digit - '0') : limits::tool_side;
    }
    const bool is_value = !text.empty() && text.size() < 5 && value < limits::tool_side;
    return is_value ? std::optional(static_cast<std::int16_t>(value)) : std::nullopt;
}

constexpr int maz_side = 16;

}  // namespace

bool holds_lists(const Table& table) {
    // A few rows are looked at, so that a fault in the first is still told in this format's terms.
    int whole = 0;
    int others = 0;
    for (int row = 0; row < std::min(table.rows(), 3); ++row) {
        for (const std::string_view text : table.cells(row)) {
            ++(mask_of(text, directions.size()) ? whole : others);
        }
    }
    // Between spaces, the others may be the walls of a drawing; elsewhere they lost their zeros.
    return whole > 0 && (whole >= others || !table.is_loose());
}

Result<Map> read_lists(Table& table) {
    const bool padded =
        !table.is_loose() && table.separator != by_list && lost_leading_zeros(table);
    const auto masks = interpret<std::uint8_t>(
        table, limits::tool_side, [padded](auto text) { return mask_of(text, padded ? 1 : 4); },
        [](std::string_view text) { return quoting("maze.file.cell", text); });
    if (!masks) {
        return fail(masks.error());
    }
    if (padded) {
        table.warn(Message("maze.file.zeros"));
    }
    check_seams(table, *masks, Format::lists);
    const Locate locate = std::bind_front(&Table::at, &table);
    return Map{.walls = mended_walls(*masks, Format::lists, locate, table.warnings)};
}

bool holds_num(const Table& table) {
    constexpr int enough = 12;
    std::set<std::pair<std::string_view, std::string_view>> cells;
    int records = 0;
    Size size;
    const int rows = std::min(table.rows(), enough);
    for (int row = 0; row < rows; ++row) {
        const Cells words = table.cells(row);
        const auto is_flag = [](std::string_view word) { return word.size() == 1; };
        if (words.size() == num_width && std::all_of(words.begin() + 2, words.end(), is_flag) &&
            to_integer(words[0]) && to_integer(words[1]) && words[0].size() < directions.size()) {
            ++records;
            cells.emplace(words[0], words[1]);
            size = {std::max(size.rows, static_cast<int>(*to_integer(words[1]) % 4096) + 1),
                    std::max(size.columns, static_cast<int>(*to_integer(words[0])) + 1)};
        }
    }
    // The rows of a matrix that is six wide start alike, where each record has a cell of its own.
    const auto repeats = records - std::ssize(cells);
    const bool counts_far = size.longer_side() > 4;
    const bool fills = rows > 4 || std::cmp_equal(size.area(), rows);
    return records > 0 && (rows < 3 || (counts_far ? repeats <= 1 : repeats == 0 && fills));
}

Result<Map> read_num(Table& table) {
    if (table.width(0) != num_width) {
        return fail(table.about(Message("maze.file.num_width")));
    }
    const auto lines =
        interpret<std::int16_t>(table, INT_MAX, num_value, [](std::string_view text) {
            return quoting("maze.file.num_value", text).with("largest", limits::tool_side - 1);
        });
    if (!lines) {
        return fail(lines.error());
    }
    Size size;
    for (int row = 0; row < table.rows(); ++row) {
        size = {std::max(size.rows, lines->row(row)[1] + 1),
                std::max(size.columns, lines->row(row)[0] + 1)};
    }
    // The line of each cell, as its row in the table.
    Grid<int> rows(size, -1);
    Grid<std::uint8_t> masks(size);
    for (int row = 0; row < table.rows(); ++row) {
        const std::span<const std::int16_t> line = lines->row(row);
        const Position cell{size.rows - 1 - line[1], line[0]};
        if (const int first = std::exchange(rows[cell], row); first >= 0) {
            Message twice = Message("maze.file.twice").with("x", line[0]).with("y", line[1]);
            return fail(table.about(std::move(twice).with("line", table.place(first).line), row));
        }
        for (int rank = 2; rank < num_width; ++rank) {
            if (line[rank] > 1) {
                return fail(
                    table.at({row, rank}, Message("maze.file.flag").with("text", line[rank])));
            }
            masks[cell] |= static_cast<std::uint8_t>(line[rank] * bit_of(compass[rank - 2]));
        }
    }
    if (std::cmp_less(table.rows(), size.area())) {
        const auto gap = std::find(rows.cells().begin(), rows.cells().end(), -1);
        const Position cell = size.position_of(gap - rows.cells().begin());
        return fail(Message("maze.file.missing")
                        .with("x", cell.column)
                        .with("y", size.rows - 1 - cell.row)
                        .with("last_x", size.columns - 1)
                        .with("last_y", size.rows - 1),
                    {table.place(table.rows() - 1).line, 0});
    }
    const auto locate = [&](Position cell, Message cause) {
        return table.about(std::move(cause), rows[cell]);
    };
    check_seams(table, masks, Format::num);
    Walls walls = mended_walls(masks, Format::num, locate, table.warnings);
    return Map{.walls = std::move(walls), .format = Format::num};
}

bool is_maz(std::string_view bytes) {
    // Only a text of nothing but tabs and line endings has no byte over 15.
    const auto is_cell = [](char byte) { return static_cast<std::uint8_t>(byte) <= all_walls; };
    return bytes.size() == Size{maz_side, maz_side}.area() && !trim(bytes).empty() &&
           std::all_of(bytes.begin(), bytes.end(), is_cell);
}

Map read_maz(std::string_view bytes, std::vector<Error>& warnings) {
    Grid<std::uint8_t> masks({maz_side, maz_side});
    for (const Position cell : masks.positions()) {
        const char byte = bytes[cell.column * maz_side + maz_side - 1 - cell.row];
        for (std::size_t bit = 0; bit < compass.size(); ++bit) {
            masks[cell] |= (byte >> bit & 1) != 0 ? bit_of(compass[bit]) : std::uint8_t{0};
        }
    }
    const auto nowhere = [](Position, Message cause) { return Error{std::move(cause)}; };
    return {.walls = mended_walls(masks, Format::maz, nowhere, warnings), .format = Format::maz};
}

}  // namespace marelle::maze
