// The formats that give the four sides of each cell: lists, num and maz.

#include <algorithm>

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
        for (int column = 0; column < table.width(row); ++column) {
            const std::string_view text = table.at(row, column).text;
            if (text.size() > 1 && text.front() == '0') {
                return false;
            }
            (text.size() < directions.size() ? some_short : some_whole) = true;
        }
    }
    return some_whole && some_short;
}

Result<std::uint8_t> mask_of(const Cell& cell, std::size_t shortest) {
    const std::string_view text = trim(cell.text);
    if (text.size() < shortest || text.size() > directions.size() || !made_of(text, "01")) {
        Message cause = Message("maze.file.cell").with("text", excerpt(cell.text));
        if (text == "0" || text == "1") {
            cause = Message("maze.file.matrix").with("cause", std::move(cause));
        }
        return fail(std::move(cause), cell.place);
    }
    std::uint8_t mask = 0;
    const std::size_t lost = directions.size() - text.size();
    for (std::size_t index = 0; index < text.size(); ++index) {
        mask |= text[index] == '1' ? bit_of(directions[lost + index]) : std::uint8_t{0};
    }
    return mask;
}

constexpr std::size_t num_width = 6;

/// The first values of a row, up to one more than a line of the `num` format has.
struct Words {
    std::array<Cell, num_width + 1> cells;
    std::size_t count = 0;
};

Words words_in_row(const Table& table, int row) {
    Words words;
    if (table.layout != Layout::lines) {
        for (int column = 0; column < table.width(row) && words.count <= num_width; ++column) {
            words.cells[words.count++] = table.at(row, column);
        }
        return words;
    }
    const Cell line = table.at(row, 0);
    for (std::string_view word = first_word(line.text);
         !word.empty() && words.count <= num_width;) {
        const auto start = static_cast<std::size_t>(word.data() - line.text.data());
        const Place place{line.place.line, line.place.column + static_cast<int>(start)};
        words.cells[words.count++] = {word, place};
        word = first_word(line.text.substr(start + word.size()));
    }
    return words;
}

/// True if more rows start with two digits from 0 to 1 than the four that `num` can have.
bool is_matrix_of_bits(const Table& table) {
    constexpr int enough = 5;
    int count = 0;
    for (int row = 0; row < std::min(table.rows(), enough); ++row) {
        const Words words = words_in_row(table, row);
        count +=
            is_among(words.cells[0].text, "0 1") && is_among(words.cells[1].text, "0 1") ? 1 : 0;
    }
    return count == enough;
}

/// One line of the `num` format. It is small, because there may be four million.
struct Record {
    std::int16_t x = 0;
    std::int16_t y = 0;
    std::uint8_t mask = 0;
};

Result<Record> read_record(const Table& table, int row) {
    const auto [words, count] = words_in_row(table, row);
    if (count != num_width) {
        return fail(Message(count < num_width ? "maze.file.num_short" : "maze.file.num_long")
                        .with("count", static_cast<std::int64_t>(count)),
                    count < num_width ? table.row_place(row) : words.back().place);
    }
    Record record;
    for (std::size_t index = 0; index < 2; ++index) {
        const std::int64_t number = to_integer(words[index].text).value_or(-1);
        if (number < 0 || number >= limits::tool_side) {
            return fail(Message("maze.file.coordinate")
                            .with("text", excerpt(words[index].text))
                            .with("largest", limits::tool_side - 1),
                        words[index].place);
        }
        (index == 0 ? record.x : record.y) = static_cast<std::int16_t>(number);
    }
    for (std::size_t index = 0; index < compass.size(); ++index) {
        const Cell& flag = words[2 + index];
        if (flag.text == "1") {
            record.mask |= bit_of(compass[index]);
        } else if (flag.text != "0") {
            return fail(Message("maze.file.flag").with("text", excerpt(flag.text)), flag.place);
        }
    }
    return record;
}

constexpr int maz_side = 16;

}  // namespace

Result<Map> read_lists(const Table& table, bool from_spreadsheet, std::vector<Error>& warnings) {
    const bool padded = from_spreadsheet && lost_leading_zeros(table);
    const auto read_cell = [padded](const Cell& cell) { return mask_of(cell, padded ? 1 : 4); };
    const auto masks = interpret<std::uint8_t>(table, limits::tool_side, read_cell);
    if (!masks) {
        return fail(masks.error());
    }
    if (padded) {
        warnings.push_back({Message("maze.file.zeros"), table.row_place(0)});
    }
    const auto place_of = [&table](Position cell) { return table.at(cell.row, cell.column).place; };
    return Map{.walls = mended_walls(*masks, Format::lists, place_of, warnings)};
}

bool holds_num(const Table& table) {
    if (is_matrix_of_bits(table)) {
        return false;
    }
    // A few rows are looked at, so that a fault in the first is still told in this format's terms.
    for (int row = 0; row < std::min(table.rows(), 3); ++row) {
        const auto [words, count] = words_in_row(table, row);
        const auto is_flag = [](const Cell& word) { return word.text.size() == 1; };
        if (count == num_width && std::all_of(words.begin() + 2, words.end() - 1, is_flag) &&
            to_integer(words.front().text) && words.front().text.size() < directions.size()) {
            return true;
        }
    }
    return false;
}

Result<Map> read_num(const Table& table, std::vector<Error>& warnings) {
    const bool has_header = lower_case(words_in_row(table, 0).cells[0].text) == "x";
    const int first_row = has_header && table.rows() > 1 ? 1 : 0;
    std::vector<Record> records;
    Size size;
    for (int row = first_row; row < table.rows(); ++row) {
        const Result<Record> record = read_record(table, row);
        if (!record) {
            return fail(record.error());
        }
        records.push_back(*record);
        size = {std::max(size.rows, record->y + 1), std::max(size.columns, record->x + 1)};
    }
    Grid<std::uint8_t> masks(size);
    Grid<int> lines(size);
    int row = first_row;
    for (const Record& record : records) {
        const int line = table.row_place(row++).line;
        const Position cell{size.rows - 1 - record.y, record.x};
        if (lines[cell] != 0) {
            return fail(Message("maze.file.twice")
                            .with("x", record.x)
                            .with("y", record.y)
                            .with("line", lines[cell]),
                        {line, 0});
        }
        masks[cell] = record.mask;
        lines[cell] = line;
    }
    for (const Position cell : lines.positions()) {
        if (lines[cell] == 0) {
            return fail(Message("maze.file.missing")
                            .with("x", cell.column)
                            .with("y", size.rows - 1 - cell.row)
                            .with("last_x", size.columns - 1)
                            .with("last_y", size.rows - 1),
                        {table.row_place(row - 1).line, 0});
        }
    }
    const auto place_of = [&lines](Position cell) { return Place{lines[cell], 0}; };
    return Map{.walls = mended_walls(masks, Format::num, place_of, warnings),
               .format = Format::num};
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
    const auto nowhere = [](Position) { return Place{}; };
    return {.walls = mended_walls(masks, Format::maz, nowhere, warnings), .format = Format::maz};
}

}  // namespace marelle::maze
