// Tells the formats apart by their content.

#include "games/maze/files/file.hpp"

#include <algorithm>

#include "games/maze/files/formats.hpp"
#include "games/maze/rules/rules.hpp"
#include "games/maze/rules/sides.hpp"
#include "play/code_list.hpp"
#include "reading/reader.hpp"

namespace marelle::maze {
namespace {

Result<Map> read_grid(Table& table, const Choices& choices) {
    table.separator = table.is_loose() ? by_spaces : table.separator;
    const bool says_wall = !choices.roles.wall.empty();
    if (!says_wall && holds_lists(table)) {
        return read_lists(table);
    }
    if (!says_wall && holds_num(table)) {
        return read_num(table);
    }
    if (table.separator != by_list) {
        drop_numbers(table);
    }
    return table.is_loose() && !says_wall && holds_posts(table) ? read_posts(table, choices)
                                                                : read_blocks(table, choices);
}

/// The cells of the attribute `name`, given as `[x, y]` or as a list of those.
Result<std::vector<Position>> cells_of(const Table& table, std::string_view name, Size size) {
    const auto [text, place, pieces] = table.attribute(name);
    const Cells values = text.empty() ? Cells() : split(text, by_list);
    const auto is_number = [](std::string_view each) {
        return to_integer(each) && each.size() < 10;
    };
    if (values.size() % 2 != 0 || (name == "start" && values.size() > 2) ||
        !std::all_of(values.begin(), values.end(), is_number)) {
        return fail(Message("maze.file.position").with("name", name), place);
    }
    std::vector<Position> cells;
    for (std::size_t index = 0; index < values.size(); index += 2) {
        cells.push_back({static_cast<int>(*to_integer(values[index + 1])),
                         static_cast<int>(*to_integer(values[index]))});
    }
    const Result<void> inside = name == "start" && !cells.empty()
                                    ? check_inside(size, cells.front(), {})
                                    : check_inside(size, std::nullopt, cells);
    return inside ? Result<std::vector<Position>>(cells) : fail(inside.error().message, place);
}

Result<Map> with_attributes(Map map, const Table& table) {
    for (const std::string_view name : {"start", "exit", "exits"}) {
        Result<std::vector<Position>> cells = cells_of(table, name, map.walls.size());
        if (!cells) {
            return fail(cells.error());
        }
        if (!cells->empty() && name == "start") {
            map.start = cells->front();
        } else if (!cells->empty()) {
            map.exits = std::move(*cells);
        }
    }
    std::sort(map.exits.begin(), map.exits.end());
    map.exits.erase(std::unique(map.exits.begin(), map.exits.end()), map.exits.end());
    if (const auto [text, place, pieces] = table.attribute("mode"); !text.empty()) {
        map.mode = lower_case(text) == name_of(Mode::exit) ? Mode::exit : Mode::stars;
        if (lower_case(text) != name_of(*map.mode)) {
            return fail(quoting("maze.file.mode", text), place);
        }
    }
    map.label = label_of(table);
    return map;
}

Result<Map> read_map(Table& table, const Choices& choices) {
    Result<Map> map = read_grid(table, choices);
    if (!map) {
        return map;
    }
    if (table.numbers.number != 0 &&
        ((!map->start && !choices.start) || (map->exits.empty() && !choices.exit))) {
        return fail(quoting("maze.file.numbers", table.numbers));
    }
    // Where walls are cells, a size may count only the rooms between them.
    const Size size = map->walls.size();
    if (map->format != Format::blocks || !announces(table, {size.rows / 2, size.columns / 2})) {
        if (const Result<void> sized = check_size_line(table, size); !sized) {
            return fail(sized.error());
        }
    }
    return with_attributes(std::move(*map), table);
}

}  // namespace

Result<void> read_maps(Input& input, const Sink<Map>& sink, const Choices& choices) {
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
    const auto read_one = [&choices](Table& table) { return read_map(table, choices); };
    return read_tables(input, dialect_of(choices.roles), reading_each(sink, read_one));
}

Reader<Puzzle> reader(const Choices& choices, std::optional<std::uint64_t> seed) {
    const auto completed = [choices, seed](Map map) {
        Random random(seed.value_or(0));
        return seed ? with_drawn_ends(std::move(map), choices, random)
                    : with_usual_ends(std::move(map), choices);
    };
    return [completed, choices](Input& input, const Sink<Puzzle>& sink) {
        return read_maps(input, passing_to<Map>(sink, completed), choices);
    };
}

Result<Puzzle> read(std::string_view content) {
    return first_in(content, reader()).value;
}

std::vector<Found<Puzzle>> read_all(std::string_view content) {
    return find_in(content, reader());
}

}  // namespace marelle::maze
