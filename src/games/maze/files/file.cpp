// Tells the formats apart by their content.

#include "games/maze/files/file.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "games/maze/files/formats.hpp"
#include "games/maze/rules/rules.hpp"
#include "games/maze/rules/sides.hpp"
#include "play/code_list.hpp"
#include "reading/reader.hpp"
#include "reading/rows/line_cells.hpp"

namespace marelle::maze {
namespace {

/// A digit more or less still makes a cell, so that the typo is reported instead of changing how
/// the file is cut.
bool is_like_a_cell(std::string_view text) {
    return text.size() >= 3 && text.size() <= 5 && made_of(text, "01");
}

bool is_line_of_drawing(std::string_view line) {
    // Millions of lines of numbers must not each pay for the closer look.
    if (!line.empty() && is_digit(line.front()) && is_digit(line.back())) {
        return false;
    }
    return is_line_of_posts(line) || is_line_between_posts(line) || is_line_of_blocks(line);
}

bool is_row_of_floor(std::string_view blank, std::string_view beside) {
    return blank.size() >= trim(beside).size() && is_line_of_drawing(beside);
}

constexpr Dialect maze_dialect{.grid_key = "walls",
                               .marks = "01",
                               .max_rows = limits::tool_side * limits::tool_side,
                               .is_cell = is_like_a_cell,
                               .is_drawn = is_line_of_drawing,
                               .is_blank_row = is_row_of_floor};

/// True for a title in a frame of `#`.
bool is_framed_title(const Table& table) {
    const auto text_of = [&table](int row) { return trim(table.at(row, 0).text); };
    const int last = table.rows() - 1;
    bool has_words = false;
    for (int row = 1; row < last; ++row) {
        if (!text_of(row).starts_with("# ") || !text_of(row).ends_with(" #")) {
            return false;
        }
        has_words = has_words || !is_line_of_blocks(text_of(row));
    }
    return has_words && last <= 4 && made_of(text_of(0), "#") && made_of(text_of(last), "#");
}

/// The lines at the top that are only `#`, and belong to a comment rather than to a drawing.
int banner_height(const Table& table) {
    if (table.layout != Layout::lines) {
        return 0;
    }
    if (is_framed_title(table)) {
        return table.rows();
    }
    const auto text_of = [&table](int row) { return trim(table.at(row, 0).text); };
    int solid = 0;
    while (solid < table.rows() && made_of(text_of(solid), "#")) {
        ++solid;
    }
    if (solid == table.rows() || !is_line_of_blocks(text_of(solid))) {
        const bool is_typo = solid < table.rows() && text_of(solid).starts_with('#');
        return is_typo ? 0 : solid;
    }
    // A word processor may have put an empty line after each line.
    const auto step_after = [&table](int row) {
        return table.row_place(row + 1).line - table.row_place(row).line;
    };
    int height = 0;
    for (int row = 0; row < solid; ++row) {
        const bool text_follows = step_after(row) > step_after(table.rows() - 2);
        if (text_follows || (height == row && text_of(row) == "#")) {
            height = row + 1;
        }
    }
    return height;
}

Result<Map> read_lines(const Table& table, std::vector<Error>& warnings) {
    if (holds_num(table)) {
        return read_num(table, warnings);
    }
    if (table.rows() > largest_side) {
        return fail(too_many_cells(limits::tool_side, table.row_place(largest_side)));
    }
    std::vector<Cell> lines;
    int posts = 0;
    int blocks = 0;
    for (int row = 0; row < table.rows(); ++row) {
        const Cell line = lines.emplace_back(table.at(row, 0));
        posts += is_line_of_posts(line.text) || is_line_between_posts(line.text) ? 1 : 0;
        blocks += is_line_of_blocks(line.text) ? 1 : 0;
    }
    // A stray line of signs among rows of cells does not make a drawing.
    if (posts + blocks > 0 && 4 * (posts + blocks) >= table.rows()) {
        return posts > blocks ? read_posts(lines, warnings) : read_blocks(lines, warnings);
    }
    return split_words(table, limits::tool_side).and_then([&warnings](const Table& cells) {
        return read_lists(cells, false, warnings);
    });
}

/// Reads the drawing under a first line that gives its size, in cells.
Result<Map> read_sized_drawing(const Table& table, const std::vector<int>& sides,
                               std::vector<Error>& warnings) {
    Result<Map> map = read_lines(table.part(1, table.rows() - 1), warnings);
    if (!map) {
        return map;
    }
    const Size given{sides.front(), sides.back()};
    const Size size = map->walls.size();
    if (given != size && given != Size{size.columns, size.rows}) {
        return fail(Message("maze.file.size")
                        .with("text", trim(table.at(0, 0).text))
                        .with("size", size_text(size)),
                    table.row_place(0));
    }
    return map;
}

Result<Map> read_grid(const Table& table, std::vector<Error>& warnings) {
    if (table.layout == Layout::lists) {
        return holds_num(table) ? read_num(table, warnings) : read_lists(table, false, warnings);
    }
    if (table.layout == Layout::fields) {
        const Table inner = without_empty_edges(table);
        return holds_num(inner) ? read_num(inner, warnings) : read_lists(inner, true, warnings);
    }
    const std::vector<int> sides = size_numbers(table.at(0, 0).text, largest_side);
    if (!sides.empty() && table.rows() > 1 && is_line_of_drawing(table.at(1, 0).text)) {
        return read_sized_drawing(table, sides, warnings);
    }
    const int banner = banner_height(table);
    return banner == 0 ? read_lines(table, warnings)
                       : read_lines(table.part(banner, table.rows() - banner), warnings);
}

/// The cells of the attribute `name`, given as `[x, y]` or as a list of those.
Result<std::vector<Position>> cells_of(const Table& table, std::string_view name, Size size) {
    std::vector<Position> cells;
    const auto found = table.attributes.find(name);
    if (found == table.attributes.end() || found->second.values == std::vector<std::string>{""}) {
        return cells;
    }
    const std::vector<std::string>& values = found->second.values;
    const auto is_number = [](const std::string& text) {
        return to_integer(text) && text.size() < 10;
    };
    if (values.size() % 2 != 0 || (name == "start" && values.size() > 2) ||
        !std::all_of(values.begin(), values.end(), is_number)) {
        return fail(Message("maze.file.position").with("name", name), found->second.place);
    }
    for (std::size_t index = 0; index < values.size(); index += 2) {
        cells.push_back({static_cast<int>(*to_integer(values[index + 1])),
                         static_cast<int>(*to_integer(values[index]))});
    }
    const Result<void> inside = name == "start" && !cells.empty()
                                    ? check_inside(size, cells.front(), {})
                                    : check_inside(size, std::nullopt, cells);
    if (!inside) {
        return fail(inside.error().message, found->second.place);
    }
    return cells;
}

Result<Map> with_attributes(Map map, const Table& table) {
    for (const std::string_view name : {"start", "exit", "exits"}) {
        Result<std::vector<Position>> cells = cells_of(table, name, map.walls.size());
        if (!cells) {
            return fail(cells.error());
        }
        if (cells->empty()) {
            continue;
        }
        if (name == "start") {
            map.start = cells->front();
        } else {
            map.exits = std::move(*cells);
        }
    }
    std::sort(map.exits.begin(), map.exits.end());
    map.exits.erase(std::unique(map.exits.begin(), map.exits.end()), map.exits.end());
    if (const auto mode = table.attributes.find("mode"); mode != table.attributes.end()) {
        const std::vector<std::string>& values = mode->second.values;
        const std::string text = values.empty() ? "" : lower_case(values.front());
        if (text != name_of(Mode::stars) && text != name_of(Mode::exit)) {
            return fail(Message("maze.file.mode").with("text", excerpt(text)), mode->second.place);
        }
        map.mode = text == name_of(Mode::exit) ? Mode::exit : Mode::stars;
    }
    map.label = label_of(table);
    return map;
}

}  // namespace

Result<void> read_maps(Input& input, const Sink<Map>& sink) {
    if (const std::string_view head = input.head(); is_maz(head)) {
        std::vector<Error> warnings;
        Map map = read_maz(head, warnings);
        sink({"", std::move(map), std::move(warnings)});
        return {};
    }
    if (holds_codes(input.head())) {
        const auto as_map = [](Puzzle puzzle) -> Result<Map> { return map_of(std::move(puzzle)); };
        return read_codes<Game>(input, passing_to<Puzzle>(sink, as_map));
    }
    bool found = false;
    Result<void> outcome = read_tables(input, maze_dialect, [&](Found<Table> table) {
        if (table.value && banner_height(*table.value) == table.value->rows()) {
            return true;
        }
        found = true;
        Result<Map> map = table.value.and_then([&table](const Table& rows) {
            return read_grid(rows, table.warnings).and_then([&rows](Map bare) {
                return with_attributes(std::move(bare), rows);
            });
        });
        return sink({std::move(table.name), std::move(map), std::move(table.warnings)});
    });
    if (outcome && !found) {
        return fail(Message("input.no_puzzle"));
    }
    return outcome;
}

Reader<Puzzle> reader(const Choices& choices, std::optional<std::uint64_t> seed) {
    const auto with_ends = [choices, seed](Map map) {
        Random random(seed.value_or(0));
        return seed ? with_drawn_ends(std::move(map), choices, random)
                    : with_usual_ends(std::move(map), choices);
    };
    return [with_ends](Input& input, const Sink<Puzzle>& sink) {
        return read_maps(input, passing_to<Map>(sink, with_ends));
    };
}

Result<Puzzle> read(std::string_view content) {
    return first_in(content, reader()).value;
}

std::vector<Found<Puzzle>> read_all(std::string_view content) {
    return find_in(content, reader());
}

}  // namespace marelle::maze
