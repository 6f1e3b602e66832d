#include "protocol/reports.hpp"

#include <nlohmann/json.hpp>

#include "base/unicode.hpp"
#include "games/cheese/hints/review.hpp"
#include "protocol/json.hpp"
#include "protocol/json_list.hpp"

namespace marelle::protocol {
namespace {

std::string ended(const Json& json) {
    return json_line(json) + '\n';
}

std::string about(const Origin& origin, Json json) {
    json["file"] = printable(origin.file);
    json["puzzle"] = origin.index;
    if (!origin.name.empty()) {
        json["title"] = printable(origin.name);
    }
    return ended(json);
}

/// `json` with the walls first. They are written as text: the tree of a 2,000×2,000 maze would
/// take 275 MB.
std::string with_walls(const maze::Walls& walls, std::string_view line) {
    std::string text = R"({"walls":[)";
    for (const Position cell : Positions(walls.size())) {
        text += cell.column > 0 ? ",\"" : cell.row > 0 ? "],[\"" : "[\"";
        text.append(maze::cell_text(walls, cell)).push_back('"');
    }
    return text.append("]],").append(line.substr(1));
}

void add_ends(Json& json, const maze::Puzzle& puzzle) {
    json["start"] = xy(puzzle.start);
    json["exit"] = puzzle.exits.empty() ? Json() : xy(puzzle.exits.front());
    json["exits"] = xys(puzzle.exits);
}

void add_puzzle(Json& json, const binero::Puzzle& puzzle) {
    json["rows"] = board_json(puzzle.clues);
    json["solution"] = board_json(solve(puzzle).solution);
    json["allow_duplicates"] = puzzle.allow_duplicates;
}

void add_puzzle(Json& json, const maze::Puzzle& puzzle) {
    add_ends(json, puzzle);
    json["mode"] = name_of(puzzle.mode);
}

void add_puzzle(Json& json, const cheese::Puzzle& puzzle) {
    json["grid"] = values_json(puzzle.values);
    json["best"] = cheese::Hunt(puzzle).compute_optimal_score_dp();
}

}  // namespace

std::string view_line(const AnySession& session, const Turn& turn, const Message& notice,
                      Language language) {
    Json json = view_json(session, language);
    json["hints"] = std::visit([](const auto& each) { return each.help().hints; }, session);
    add_turn(json, turn, language);
    if (!notice.key().empty()) {
        json["notice"] = notice.text(language);
    }
    return ended(json);
}

std::string generated_line(const AnyPuzzle& puzzle, std::optional<std::uint64_t> seed) {
    Json json;
    std::visit([&json](const auto& each) { add_puzzle(json, each); }, puzzle);
    const Label label = std::visit([](const auto& each) { return each.label; }, puzzle);
    json["level"] = level_json(label.level);
    json["number"] = label.number == 0 ? Json() : Json(label.number);
    json["seed"] = seed ? Json(std::to_string(*seed)) : Json();
    json["code"] = to_code(puzzle);
    const auto* map = std::get_if<maze::Puzzle>(&puzzle);
    return map == nullptr ? ended(json) : with_walls(map->walls, ended(json));
}

std::string solved_line(const Origin& origin, const binero::Puzzle& puzzle,
                        const binero::Answer& answer, const binero::Diagnosis& diagnosis) {
    Json json;
    json["rows"] = board_json(puzzle.clues);
    json.update(solution_json(answer, diagnosis, origin.language));
    json["allow_duplicates"] = puzzle.allow_duplicates;
    return about(origin, std::move(json));
}

std::string checked_line(const Origin& origin, const binero::Verdict& verdict) {
    return about(origin, verdict_json(verdict, origin.language));
}

std::string graded_line(const Origin& origin, std::optional<Level> level, const Message& text) {
    Json json;
    json["level"] = level_json(level);
    json["text"] = text.text(origin.language);
    return about(origin, std::move(json));
}

std::string hinted_line(const Origin& origin, std::span<const binero::Hint> steps,
                        const Message& text) {
    Json json;
    json["steps"] = hints_json(steps, origin.language);
    json["text"] = text.text(origin.language);
    return about(origin, std::move(json));
}

std::string counted_line(const Origin& origin, std::optional<std::uint64_t> count) {
    Json json;
    json["count"] = count ? large_number(*count) : Json();
    return about(origin, std::move(json));
}

std::string solved_line(const Origin& origin, const maze::Puzzle& puzzle,
                        const maze::Route& route) {
    Json json;
    json["width"] = size_of(puzzle).columns;
    json["height"] = size_of(puzzle).rows;
    add_ends(json, puzzle);
    json["shortest"] = route.path ? Json(route.path->size()) : Json();
    json["path"] = route.path ? Json(maze::to_letters(*route.path)) : Json();
    json["reachable"] = route.reachable;
    return about(origin, std::move(json));
}

std::string explored_line(const Origin& origin, maze::Explorer explorer,
                          const maze::Exploration& done) {
    Json json;
    json["explorer"] = name_of(explorer);
    json["moves"] = letters_of(done.steps);
    json["hits"] = done.hits;
    json["finished"] = done.finished;
    json["text"] = done.text.text(origin.language);
    return about(origin, std::move(json));
}

std::string converted_line(const Origin& origin, const maze::Puzzle& puzzle, maze::Format format) {
    Json json;
    add_puzzle(json, puzzle);
    json["format"] = name_of(format);
    json["text"] = write(puzzle, format);
    return with_walls(puzzle.walls, about(origin, std::move(json)));
}

std::string solved_line(const Origin& origin, const cheese::Hunt& solved, bool with_table) {
    const cheese::PathCounts paths = count_paths(solved);
    Json json;
    json["best"] = solved.max_score();
    json["path"] = row_columns(solved.optimal_path());
    json["paths"] = count_json(paths.all);
    json["best_paths"] = count_json(paths.best);
    json["count_start"] = solved.puzzle().rules.count_start;
    json["minimise"] = solved.puzzle().rules.minimise;
    if (with_table) {
        const Grid<cheese::Score>& table = solved.dp_table();
        json["table"] = rows_of(table.size(), [&table](Position cell) { return table[cell]; });
    }
    return about(origin, std::move(json));
}

std::string compared_line(const Origin& origin, const cheese::Trial& trial) {
    return about(origin, trial_json(trial, origin.language));
}

std::string lesson_line(const cheese::Lesson& lesson, Language language) {
    return ended(lesson_json(lesson, language));
}

std::string printed_line(std::string_view file, std::size_t pages) {
    Json json;
    json["file"] = printable(file);
    json["pages"] = pages;
    return ended(json);
}

std::string file_line(std::string_view file) {
    Json json;
    json["file"] = printable(file);
    return ended(json);
}

std::string letters_of(std::span<const maze::Step> steps) {
    std::string letters;
    for (const maze::Step& step : steps) {
        letters += to_text(maze::Move(step.direction));
    }
    return letters;
}

}  // namespace marelle::protocol
