#include "games/maze/front/json.hpp"

#include <nlohmann/json.hpp>

#include "base/json_list.hpp"

namespace marelle::maze {
namespace {

Json known_json(const Grid<Sides>& known) {
    return rows_of(known.size(), [&known](Position cell) {
        std::string sides;
        for (const Side side : known[cell]) {
            sides += side == Side::unknown ? '?' : side == Side::wall ? '1' : '0';
        }
        return sides;
    });
}

Json floor_json(const Grid<Floor>& floor) {
    std::vector<std::string> rows(static_cast<std::size_t>(floor.rows()));
    for (const Position cell : floor.positions()) {
        rows[cell.row] += floor[cell] == Floor::star ? '*' : ' ';
    }
    return rows;
}

Json review_json(const Session<Game>& session, Language language) {
    const Review result = review(session.puzzle(), session.state());
    Json json;
    json["par"] = result.par;
    json["repeated_hits"] = result.repeated_hits;
    json["border_hits"] = result.border_hits;
    json["walls"] = walls_json(session.puzzle().walls);
    json["steps"] = steps_json(session.state().seen.steps);
    json["shortest"] = xys(cells_along(session.puzzle().start, result.shortest));
    json["text"] = texts_json(result.text, language);
    return json;
}

}  // namespace

Json xy(Position cell) {
    return Json::array({cell.column, cell.row});
}

Json xys(std::span<const Position> cells) {
    return list_of(cells, xy);
}

Json walls_json(const Walls& walls) {
    return rows_of(walls.size(), [&walls](Position cell) { return cell_text(walls, cell); });
}

Json steps_json(std::span<const Step> steps) {
    return list_of(steps, [](const Step& step) {
        Json json;
        json["from"] = xy(step.from);
        json["direction"] = name_of(step.direction);
        json["hit"] = step.hit;
        json["to"] = xy(step.to);
        return json;
    });
}

void add_board(Json& json, const Session<Game>& session, Language language) {
    const View seen = view(session.puzzle(), session.state());
    json["mode"] = name_of(seen.mode);
    json["start"] = xy(seen.start);
    json["position"] = xy(seen.position);
    json["exit"] = seen.exits.empty() ? Json() : xy(seen.exits.front());
    json["exits"] = xys(seen.exits);
    json["floor"] = floor_json(seen.floor);
    json["stars"] = seen.stars;
    json["stars_left"] = seen.stars_left;
    json["hits"] = seen.hits;
    json["can_walk_again"] = !seen.finished && !way_back(seen).empty();
    if (session.aids().contains(Aid::chalk)) {
        json["known"] = known_json(seen.known);
    }
    if (seen.finished) {
        json["review"] = review_json(session, language);
    }
}

void add_answers(Json& json, const Session<Game>& /*session*/, const Turn<Game>& turn,
                 Language language) {
    if (turn.hint) {
        json["hint"] = {{"direction", name_of(turn.hint->direction)},
                        {"text", turn.hint->text.text(language)}};
    }
}

void add_animation(Json& json, const Session<Game>& session, const Turn<Game>& turn) {
    if (const std::span<const Step> steps = steps_of(session, turn); !steps.empty()) {
        json["steps"] = steps_json(steps);
    }
}

}  // namespace marelle::maze
