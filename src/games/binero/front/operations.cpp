#include <nlohmann/json.hpp>

#include "games/binero/front/json.hpp"

namespace marelle::binero {
namespace {

Result<Json> open_starter(Request& request) {
    const int number = request.fields.integer("number", 0, INT32_MAX);
    return request.check()
        .and_then([number] { return starter(number); })
        .and_then(Session<Game>::begin)
        .map([&request](const Session<Game>& session) {
            Json json;
            add_played(json, session, request.language);
            return json;
        });
}

Result<Json> solve_binero(Request& request) {
    return from_code(request.fields.text("code")).map([&request](const Puzzle& puzzle) {
        const Answer found = solve(puzzle, request.progress);
        Json json =
            solution_json(found, diagnose(puzzle, found, request.progress), request.language);
        std::optional<Level> level;
        std::vector<Hint> steps;
        if (found.status == Status::unique) {
            level = grade(puzzle, request.progress);
            steps = worked_solution(puzzle, request.progress).value_or(steps);
        }
        json["level"] = level_json(level);
        json["steps"] = hints_json(steps, request.language);
        return json;
    });
}

Result<Json> count_binero(Request& request) {
    return from_code(request.fields.text("code")).map([&request](const Puzzle& puzzle) {
        const std::optional<std::uint64_t> count = count_solutions(puzzle, request.progress);
        Json json;
        json["count"] = count ? Json(std::to_string(*count)) : Json();
        return json;
    });
}

}  // namespace

Operations own_operations() {
    return {
        {"starter", open_starter}, {"binero.solve", solve_binero}, {"binero.count", count_binero}};
}

}  // namespace marelle::binero
