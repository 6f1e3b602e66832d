#include <nlohmann/json.hpp>

#include "games/maze/front/json.hpp"

namespace marelle::maze {
namespace {

/// A cell of a maze of that size, given as `[x, y]`.
Position cell_at(Request& request, const std::string& path, Size size) {
    const int column = request.fields.integer(path + "/0", 0, size.columns - 1);
    return {request.fields.integer(path + "/1", 0, size.rows - 1), column};
}

/// The page draws every cell, so it takes no maze that is too large to play.
Result<Puzzle> drawable_maze(Request& request) {
    return from_code(request.fields.text("code")).and_then([](Puzzle puzzle) {
        return check_sides(size_of(puzzle), 1, limits::play_side).map([&puzzle] {
            return std::move(puzzle);
        });
    });
}

Position far_corner(Size size) {
    return {size.rows - 1, size.columns - 1};
}

Puzzle open_field(Size size) {
    Puzzle puzzle{Walls(size), {0, 0}, {far_corner(size)}, Mode::exit};
    for (const Position cell : Positions(size)) {
        puzzle.walls.set_wall(cell, Direction::right, false);
        puzzle.walls.set_wall(cell, Direction::down, false);
    }
    return puzzle;
}

Result<Puzzle> read_draft(Request& request) {
    JsonFields& fields = request.fields;
    const Size size{fields.length("draft/walls"), fields.length("draft/walls/0")};
    if (const Result<void> sides = check_sides(size, 1, limits::play_side); !sides) {
        return fail(sides.error());
    }
    Puzzle puzzle = open_field(size);
    for (const Position cell : Positions(size)) {
        const std::string sides = fields.text("draft/walls/" + std::to_string(cell.row) + "/" +
                                              std::to_string(cell.column));
        for (std::size_t side = 0; side < std::min(sides.size(), directions.size()); ++side) {
            if (sides[side] == '1') {
                puzzle.walls.set_wall(cell, directions[side], true);
            }
        }
    }
    puzzle.start = cell_at(request, "draft/start", size);
    puzzle.exits = {cell_at(request, "draft/exit", size)};
    puzzle.mode = request.choice("draft/mode", modes);
    if (fields.has("toggle")) {
        const Position cell = cell_at(request, "toggle/cell", size);
        const Direction side = request.choice("toggle/side", directions);
        puzzle.walls.set_wall(cell, side, !puzzle.walls.has_wall(cell, side));
    }
    return puzzle;
}

Result<Puzzle> edited_maze(Request& request) {
    if (request.fields.has("draft")) {
        return read_draft(request);
    }
    if (request.fields.has("code")) {
        return drawable_maze(request).map([](Puzzle puzzle) {
            // The editor has one exit, and what it changes is no longer a library puzzle.
            puzzle.exits.resize(1, far_corner(size_of(puzzle)));
            puzzle.label = {};
            return puzzle;
        });
    }
    const int rows = request.fields.integer("rows", 2, limits::play_side);
    return open_field({rows, request.fields.integer("columns", 2, limits::play_side)});
}

Json draft_json(const Puzzle& puzzle, Language language) {
    const Grid<std::uint8_t> reached = reachable_cells(puzzle.walls, puzzle.start);
    std::vector<Position> unreachable;
    for (const Position cell : reached.positions()) {
        if (reached[cell] == 0) {
            unreachable.push_back(cell);
        }
    }
    const Result<State> playable = start(puzzle);
    const Message reach =
        (unreachable.empty() ? Message("editor.connected") : Message("editor.unreachable"))
            .with("count", static_cast<std::int64_t>(unreachable.size()));
    Json json;
    json["draft"]["walls"] = walls_json(puzzle.walls);
    json["draft"]["start"] = xy(puzzle.start);
    json["draft"]["exit"] = xy(puzzle.exits.front());
    json["draft"]["mode"] = name_of(puzzle.mode);
    json["unreachable"] = xys(unreachable);
    json["shortest"] =
        xys(cells_along(puzzle.start, solve(puzzle).path.value_or(std::vector<Direction>())));
    json["playable"] = playable.has_value();
    json["text"] = playable ? reach.text(language) : playable.error().text(language);
    json["code"] = to_code(puzzle);
    return json;
}

/// What `file`, once read back, does not give of the maze that it was written from.
std::optional<Message> lost_in_file(const Puzzle& puzzle, std::string_view file) {
    const Puzzle read_back = read(file).value_or(Puzzle());
    std::vector<Message> losses;
    if (read_back.walls != puzzle.walls) {
        losses.emplace_back(SentenceKey("editor.lost.size"));
    } else if (read_back.start != puzzle.start || read_back.exits != puzzle.exits) {
        losses.emplace_back(SentenceKey("editor.lost.ends"));
    }
    if (read_back.mode != puzzle.mode) {
        losses.emplace_back(SentenceKey("editor.lost.mode"));
    }
    if (losses.empty()) {
        return std::nullopt;
    }
    return Message("verbatim").with("text", losses, "list.sentences");
}

std::vector<Position> stars_to_collect(const Puzzle& puzzle) {
    std::vector<Position> stars;
    const Result<State> first = start(puzzle);
    if (first && puzzle.mode == Mode::stars) {
        for (const Position cell : first->seen.floor.positions()) {
            if (first->seen.floor[cell] == Floor::star) {
                stars.push_back(cell);
            }
        }
    }
    return stars;
}

Result<Json> explore_maze(Request& request) {
    const Explorer explorer = request.choice("explorer", explorers);
    const auto read = [&request] { return drawable_maze(request); };
    return request.check().and_then(read).and_then([&](const Puzzle& puzzle) {
        const Result<Exploration> run = explorer == Explorer::flood
                                            ? explore_as_par(puzzle, request.progress)
                                            : explore(puzzle, explorer, request.progress);
        return run.map([&](const Exploration& done) {
            Json json;
            json["steps"] = steps_json(done.steps);
            json["stars"] = xys(stars_to_collect(puzzle));
            json["hits"] = done.hits;
            json["finished"] = done.finished;
            json["text"] = done.text.text(request.language);
            return json;
        });
    });
}

Result<Json> edit_maze(Request& request) {
    return edited_maze(request).and_then([&request](const Puzzle& puzzle) {
        Json json = draft_json(puzzle, request.language);
        if (request.fields.has("format")) {
            const std::string file = write(puzzle, request.choice("format", written_formats));
            const std::optional<Message> lost = lost_in_file(puzzle, file);
            json["file"] = file;
            json["lost"] = lost ? Json(lost->text(request.language)) : Json();
        }
        return request.check().map([&json] { return std::move(json); });
    });
}

}  // namespace

Operations own_operations() {
    return {{"maze.explore", explore_maze}, {"maze.edit", edit_maze}};
}

}  // namespace marelle::maze
