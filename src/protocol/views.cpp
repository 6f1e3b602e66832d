#include <nlohmann/json.hpp>

#include "games/cheese/hints/review.hpp"
#include "protocol/json.hpp"
#include "protocol/json_list.hpp"

namespace marelle::protocol {
namespace {

Json tallies_json(const std::vector<binero::Tally>& tallies) {
    return list_of(tallies, [](binero::Tally tally) {
        return Json::array({tally.zeros, tally.ones});
    });
}

void add_board(Json& json, const Session<binero::Game>& session, Language language) {
    const binero::View seen = view(session.puzzle(), session.state());
    json["rows"] = board_json(seen.board);
    json["clues"] = board_json(seen.clues);
    json["allow_duplicates"] = seen.allow_duplicates;
    json["row_counts"] = tallies_json(seen.rows);
    json["column_counts"] = tallies_json(seen.columns);
    if (session.options().error_marks) {
        const binero::Verdict verdict = binero::check(seen.board, seen.allow_duplicates);
        json["violations"] = verdict_json(verdict, language)["violations"];
    }
}

Json known_json(const Grid<maze::Sides>& known) {
    return rows_of(known.size(), [&known](Position cell) {
        std::string sides;
        for (const maze::Side side : known[cell]) {
            sides += side == maze::Side::unknown ? '?' : side == maze::Side::wall ? '1' : '0';
        }
        return sides;
    });
}

Json floor_json(const Grid<maze::Floor>& floor) {
    std::vector<std::string> rows(static_cast<std::size_t>(floor.rows()));
    for (const Position cell : floor.positions()) {
        rows[cell.row] += floor[cell] == maze::Floor::star ? '*' : ' ';
    }
    return rows;
}

Json review_json(const Session<maze::Game>& session, Language language) {
    const maze::Review result = review(session.puzzle(), session.state());
    std::vector<Position> shortest;
    for (const maze::Direction direction : result.shortest) {
        if (shortest.empty()) {
            shortest.push_back(session.puzzle().start);
        }
        shortest.push_back(neighbour(shortest.back(), direction));
    }
    Json json;
    json["par"] = result.par;
    json["repeated_hits"] = result.repeated_hits;
    json["border_hits"] = result.border_hits;
    json["walls"] = walls_json(session.puzzle().walls);
    json["steps"] = steps_json(session.state().seen.steps);
    json["shortest"] = xys(shortest);
    json["text"] = texts_json(result.text, language);
    return json;
}

void add_board(Json& json, const Session<maze::Game>& session, Language language) {
    const maze::View seen = view(session.puzzle(), session.state());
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
    if (session.options().chalk) {
        json["known"] = known_json(seen.known);
    }
    if (seen.finished) {
        json["review"] = review_json(session, language);
    }
}

Json review_json(const cheese::Review& result, Language language) {
    Json json;
    json["perfect"] = result.perfect;
    json["best_path"] = row_columns(result.best_path);
    json["mistakes"] = list_of(result.mistakes, [language](const cheese::Mistake& mistake) {
        Json entry;
        entry["step"] = mistake.step;
        entry["from"] = row_column(mistake.from);
        entry["to"] = row_column(mistake.to);
        entry["cost"] = mistake.cost;
        entry["text"] = mistake.text.text(language);
        return entry;
    });
    json["paths"] = count_json(result.paths.all);
    json["best_paths"] = count_json(result.paths.best);
    json["text"] = texts_json(result.text, language);
    return json;
}

void add_board(Json& json, const Session<cheese::Game>& session, Language language) {
    const cheese::View seen = view(session.puzzle(), session.state());
    json["grid"] = values_json(seen.grid);
    json["weighted"] = seen.weighted;
    json["count_start"] = seen.rules.count_start;
    json["minimise"] = seen.rules.minimise;
    json["position"] = row_column(seen.path.back());
    json["path"] = row_columns(seen.path);
    json["eaten"] = seen.eaten;
    json["score"] = seen.score;
    if (seen.finished) {
        const cheese::Review result = review(session.puzzle(), session.state());
        json["best"] = result.best;
        json["review"] = review_json(result, language);
    }
}

}  // namespace

Json view_json(const AnySession& session, Language language) {
    Json json;
    json["game"] = name_of(game_of(session));
    const auto add_game = [&](const auto& each) {
        const Label& label = each.puzzle().label;
        json["width"] = size_of(each.puzzle()).columns;
        json["height"] = size_of(each.puzzle()).rows;
        json["level"] = level_json(label.level);
        json["number"] = label.number == 0 ? Json() : Json(label.number);
        json["finished"] = each.is_over();
        add_board(json, each, language);
    };
    std::visit(add_game, session);
    return json;
}

}  // namespace marelle::protocol
