#include <nlohmann/json.hpp>

#include "protocol/json.hpp"
#include "protocol/request.hpp"

namespace marelle::protocol {

Result<Json> solve_binero(Request& request) {
    return binero::from_code(request.fields.text("code"))
        .map([&request](const binero::Puzzle& puzzle) {
            const binero::Answer found = solve(puzzle, request.progress);
            Json json =
                solution_json(found, diagnose(puzzle, found, request.progress), request.language);
            std::optional<Level> level;
            std::vector<binero::Hint> steps;
            if (found.status == binero::Status::unique) {
                level = grade(puzzle, request.progress);
                steps = worked_solution(puzzle, request.progress).value_or(steps);
            }
            json["level"] = level_json(level);
            json["steps"] = hints_json(steps, request.language);
            return json;
        });
}

Result<Json> count_binero(Request& request) {
    return binero::from_code(request.fields.text("code"))
        .map([&request](const binero::Puzzle& puzzle) {
            const std::optional<std::uint64_t> count = count_solutions(puzzle, request.progress);
            Json json;
            json["count"] = count ? Json(std::to_string(*count)) : Json();
            return json;
        });
}

}  // namespace marelle::protocol
