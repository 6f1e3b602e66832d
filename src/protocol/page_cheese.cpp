#include <nlohmann/json.hpp>

#include "games/cheese/files/file.hpp"
#include "games/cheese/hints/lesson.hpp"
#include "protocol/json.hpp"
#include "protocol/json_list.hpp"
#include "protocol/request.hpp"

namespace marelle::protocol {
namespace {

/// A grid that can be played is small enough to be drawn and taught.
Result<cheese::Puzzle> if_teachable(cheese::Puzzle puzzle) {
    return start(puzzle).map([&puzzle](const cheese::State&) { return std::move(puzzle); });
}

Result<cheese::Lesson> lesson_of(Request& request) {
    return cheese::from_code(request.fields.text("code"))
        .and_then(if_teachable)
        .map([&request](cheese::Puzzle puzzle) {
            return cheese::Lesson(std::move(puzzle), request.option("from_zero"));
        });
}

Json growth_json() {
    Json growth = Json::array();
    for (int side = 2; side <= limits::generated_play_side; ++side) {
        Json point;
        point["side"] = side;
        for (const cheese::Method method : cheese::methods) {
            point[name_of(method)] = operations_at({side, side}, method).at_least();
        }
        growth.push_back(std::move(point));
    }
    return growth;
}

}  // namespace

Result<Json> read_cheese(Request& request) {
    const std::string bytes = request.content();
    const ReadOptions options = request.read_options();
    std::vector<Found<cheese::Puzzle>> tables = find_in(bytes, cheese::reader(options.cheese), 2);
    Found<cheese::Puzzle>& found = tables.front();
    if (tables.size() > 1) {
        found.warnings.push_back({Message("open.more_tables")});
    }
    return request.check()
        .and_then([&found] { return found.value; })
        .and_then(if_teachable)
        .map([&](const cheese::Puzzle& puzzle) {
            Json json;
            json["code"] = to_code(puzzle);
            json["warnings"] = warnings_json(found.warnings, request.language);
            return json;
        });
}

Result<Json> cheese_lesson(Request& request) {
    return lesson_of(request).map(
        [&request](const cheese::Lesson& lesson) { return lesson_json(lesson, request.language); });
}

Result<Json> judge_cheese_answer(Request& request) {
    return lesson_of(request).and_then([&request](const cheese::Lesson& lesson) {
        const Size size = size_of(lesson.hunt().puzzle());
        const Position cell = request.row_column("cell", size);
        const cheese::Feedback feedback =
            request.fields.has("entry")
                ? lesson.judge_entry(cell, request.fields.text("entry"))
                : lesson.judge_step_back(cell, request.row_column("back_to", size));
        return request.check().map([&] {
            Json json;
            json["right"] = !feedback.slip;
            json["slip"] = feedback.slip ? Json(name_of(*feedback.slip)) : Json();
            json["text"] = feedback.text.text(request.language);
            return json;
        });
    });
}

Result<Json> compare_cheese(Request& request) {
    return lesson_of(request).map([language = request.language](const cheese::Lesson& lesson) {
        const cheese::Puzzle& puzzle = lesson.hunt().puzzle();
        const Grid<cheese::Count> calls = cheese::recomputations(size_of(puzzle));
        Json json;
        json["methods"] = list_of(cheese::methods, [&](cheese::Method method) {
            return trial_json(try_method(puzzle, method), language);
        });
        json["recomputations"] =
            rows_of(calls.size(), [&calls](Position cell) { return calls[cell].at_least(); });
        json["growth"] = growth_json();
        json["analysis"] = texts_json(lesson.hunt().get_complexity_analysis().text, language);
        return json;
    });
}

}  // namespace marelle::protocol
