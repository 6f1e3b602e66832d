#include <nlohmann/json.hpp>

#include "base/json_list.hpp"
#include "games/cheese/front/json.hpp"

namespace marelle::cheese {
namespace {

/// A cell of a grid of that size, given as `[row, column]` from 1.
Position cell_at(Request& request, const std::string& path, Size size) {
    const int row = request.fields.integer(path + "/0", 1, size.rows);
    return {row - 1, request.fields.integer(path + "/1", 1, size.columns) - 1};
}

/// A grid that can be played is small enough to be drawn and taught.
Result<Puzzle> if_teachable(Puzzle puzzle) {
    return start(puzzle).map([&puzzle](const State&) { return std::move(puzzle); });
}

Result<Lesson> lesson_of(Request& request) {
    return from_code(request.fields.text("code"))
        .and_then(if_teachable)
        .map([&request](Puzzle puzzle) {
            return Lesson(std::move(puzzle), request.option("from_zero"));
        });
}

Json growth_json() {
    Json growth = Json::array();
    for (int side = 2; side <= limits::generated_play_side; ++side) {
        Json point;
        point["side"] = side;
        for (const Method method : methods) {
            point[name_of(method)] = operations_at({side, side}, method).at_least();
        }
        growth.push_back(std::move(point));
    }
    return growth;
}

Result<Json> read_cheese(Request& request) {
    const std::string bytes = request.content();
    Arguments& arguments = request.as_arguments(reading_options(profile_of(Game{})));
    std::vector<Found<Puzzle>> tables = find_in(bytes, reader_of(Game{}, arguments, {}), 2);
    Found<Puzzle>& found = tables.front();
    if (tables.size() > 1) {
        found.warnings.push_back({Message("open.more_tables")});
    }
    return request.check()
        .and_then([&found] { return found.value; })
        .and_then(if_teachable)
        .map([&](const Puzzle& puzzle) {
            Json json;
            json["code"] = to_code(puzzle);
            json["warnings"] = warnings_json(found.warnings, request.language);
            return json;
        });
}

Result<Json> cheese_lesson(Request& request) {
    return lesson_of(request).map(
        [&request](const Lesson& lesson) { return lesson_json(lesson, request.language); });
}

Result<Json> judge_cheese_answer(Request& request) {
    return lesson_of(request).and_then([&request](const Lesson& lesson) {
        const Size size = size_of(lesson.hunt().puzzle());
        const Position cell = cell_at(request, "cell", size);
        const Feedback feedback =
            request.fields.has("entry")
                ? lesson.judge_entry(cell, request.fields.text("entry"))
                : lesson.judge_step_back(cell, cell_at(request, "back_to", size));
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
    return lesson_of(request).map([language = request.language](const Lesson& lesson) {
        const Puzzle& puzzle = lesson.hunt().puzzle();
        const Grid<Count> calls = recomputations(size_of(puzzle));
        Json json;
        json["methods"] = list_of(
            methods, [&](Method method) { return run_json(try_method(puzzle, method), language); });
        json["recomputations"] =
            rows_of(calls.size(), [&calls](Position cell) { return calls[cell].at_least(); });
        json["largest_count"] = Count::largest;
        json["growth"] = growth_json();
        json["analysis"] = texts_json(lesson.hunt().get_complexity_analysis().text, language);
        return json;
    });
}

}  // namespace

Operations own_operations() {
    return {{"cheese.read", read_cheese},
            {"cheese.lesson", cheese_lesson},
            {"cheese.answer", judge_cheese_answer},
            {"cheese.compare", compare_cheese}};
}

}  // namespace marelle::cheese
