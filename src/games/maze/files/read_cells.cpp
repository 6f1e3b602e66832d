// The formats that give the four sides of each cell: lists, num and maz.

#include <algorithm>
#include <charconv>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"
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

/// One line of the `num` format. It is small, because there may be four million.
struct Record {
    std::int16_t x = 0;
    std::int16_t y = 0;
    std::uint8_t mask = 0;
};

Result<Record> read_record(const Table& table, int row, const Cells& words) {
    if (const auto count = static_cast<int>(words.size()); count != num_width) {
        const Message cause =
            count < num_width ? Message("maze.file.num_short") : Message("maze.file.num_long");
        return fail(
            table.at({row, std::min(count, num_width)}, Message(cause).with("count", count)));
    }
    Record record;
    for (int index = 0; index < 2; ++index) {
        int number = -1;
        const char* const end = words[index].data() + words[index].size();
        if (std::from_chars(words[index].data(), end, number).ptr != end || number < 0 ||
            number >= limits::tool_side) {
            return fail(table.at({row, index}, Message("maze.file.coordinate")
                                                   .with("text", excerpt(words[index]))
                                                   .with("largest", limits::tool_side - 1)));
        }
        (index == 0 ? record.x : record.y) = static_cast<std::int16_t>(number);
    }
    for (int index = 2; index < num_width; ++index) {
        const std::string_view flag = words[index];
        if (flag.size() != 1 || (flag.front() | 1) != '1') {
            return fail(
                table.at({row, index}, Message("maze.file.flag").with("text", excerpt(flag))));
        }
        record.mask |= static_cast<std::uint8_t>((flag.front() & 1) * bit_of(compass[index - 2]));
    }
    return record;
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

Result<Map> read_lists(const Table& table, std::vector<Error>& warnings) {
    const bool padded =
        !table.is_loose() && table.separator != by_list && lost_leading_zeros(table);
    const auto masks = interpret<std::uint8_t>(
        table, limits::tool_side, [padded](auto text) { return mask_of(text, padded ? 1 : 4); },
        [](auto text) { return Message("maze.file.cell").with("text", excerpt(text)); });
    if (!masks) {
        return fail(masks.error());
    }
    if (padded) {
        warnings.push_back({Message("maze.file.zeros"), {table.place(0).line, 0}});
    }
    return Map{.walls = mended_walls(*masks, Format::lists, std::bind_front(&Table::at, &table),
                                     warnings)};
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

Result<Map> read_num(const Table& table, std::vector<Error>& warnings) {
    Cells words = table.cells(0);
    const int first_row = !words.empty() && lower_case(words.front()) == "x" ? 1 : 0;
    std::vector<Record> records;
    records.reserve(table.rows());
    Size size;
    for (int row = first_row; row < table.rows(); ++row) {
        table.cut_row(row, words);
        const Result<Record> record = read_record(table, row, words);
        if (!record) {
            return fail(record.error());
        }
        records.push_back(*record);
        size = {std::max(size.rows, record->y + 1), std::max(size.columns, record->x + 1)};
    }
    const auto line_of = [&](int x, int y, int skipped = 0) {
        const auto is_it = [=](const Record& each) { return each.x == x && each.y == y; };
        const auto found = std::find_if(records.begin() + skipped, records.end(), is_it);
        return table.place(first_row + static_cast<int>(found - records.begin())).line;
    };
    constexpr std::uint8_t missing = 0xFF;
    Grid<std::uint8_t> masks(size, missing);
    for (int rank = 0; rank < std::ssize(records); ++rank) {
        const auto [x, y, mask] = records[rank];
        if (std::exchange(masks[{size.rows - 1 - y, x}], mask) != missing) {
            return fail(
                Message("maze.file.twice").with("x", x).with("y", y).with("line", line_of(x, y)),
                {line_of(x, y, rank), 0});
        }
    }
    if (records.size() < size.area()) {
        const auto gap = std::find(masks.cells().begin(), masks.cells().end(), missing);
        const Position cell = size.position_of(gap - masks.cells().begin());
        return fail(Message("maze.file.missing")
                        .with("x", cell.column)
                        .with("y", size.rows - 1 - cell.row)
                        .with("last_x", size.columns - 1)
                        .with("last_y", size.rows - 1),
                    {table.place(table.rows() - 1).line, 0});
    }
    const auto locate = [&](Position cell, Message cause) {
        return Error{std::move(cause), {line_of(cell.column, size.rows - 1 - cell.row), 0}};
    };
    return Map{.walls = mended_walls(masks, Format::num, locate, warnings), .format = Format::num};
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
