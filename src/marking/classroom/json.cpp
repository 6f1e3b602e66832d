#include "marking/classroom/json.hpp"

#include <nlohmann/json.hpp>

#include "marking/classroom/same_code.hpp"

namespace marelle::marking {

Json points_json(std::optional<Points> points) {
    if (!points) {
        return {};
    }
    return *points % one_point == 0 ? Json(*points / one_point)
                                    : Json(static_cast<double>(*points) / one_point);
}

Json row_json(const Classroom& room, const Row& row, Language language) {
    Json json = report_json(*room.exercise, report_of(room, row), language);
    const Mark mark = room.mark(row);
    json["points"] = points_json(mark.points);
    json["provisional"] = mark.is_provisional;
    json["out_of"] = points_json(room.scale.out_of);
    json["same_as"] = same_as(room, row);
    json["same_as_model"] = is_model_answer(room, row);
    if (room.has_list()) {
        json["listed"] = row.is_listed;
    }
    return json;
}

}  // namespace marelle::marking
