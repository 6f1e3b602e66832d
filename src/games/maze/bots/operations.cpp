// The page keeps all that a bout or an arena has done so far, and sends it with each request.

#include <nlohmann/json.hpp>

#include "games/maze/bots/bout.hpp"
#include "games/maze/bots/plug.hpp"
#include "games/maze/bots/ranking.hpp"
#include "games/maze/front/json.hpp"

namespace marelle::maze::bots {
namespace {

/// The maze of `code`, or those that the arena's options describe.
Result<Mazes> mazes_of(Request& request) {
    if (!request.fields.has("code")) {
        return new_mazes(request.as_arguments(maze_options()));
    }
    return from_code(request.fields.text("code")).and_then([](const Puzzle& puzzle) {
        return start(puzzle).map([&puzzle](const State&) { return Mazes{{puzzle}}; });
    });
}

marking::HandIn bot_of(JsonFields& fields) {
    marking::HandIn hand_in;
    if (fields.has("fault")) {
        hand_in.fault = Error{verbatim(fields.text("fault"))};
        return hand_in;
    }
    for (int rank = 0; rank < std::max(fields.length("sources"), 1); ++rank) {
        const std::string source = "sources/" + std::to_string(rank) + '/';
        hand_in.sources.push_back({fields.text(source + "path"), fields.text(source + "text")});
    }
    return hand_in;
}

Standing standing_of(JsonFields& fields, const Mazes& mazes) {
    if (!fields.has("standing")) {
        return {};
    }
    const int death = fields.integer("standing/2", -1, static_cast<int>(marking::Cutoff::stack));
    return {fields.integer("standing/0", 0, mazes.size() - 1), fields.integer("standing/1", 0, 100),
            death < 0 ? std::nullopt : std::optional(static_cast<marking::Cutoff>(death))};
}

Json bout_json(const Bout& bout, const std::vector<BotRun>& runs, Language language) {
    const Standing& now = bout.standing;
    const std::optional<std::string> job = bout.next_job();
    Json json;
    json["runs"] = Json::array();
    for (const BotRun& run : runs) {
        json["runs"].push_back(run_json(run, language));
    }
    json["standing"] = bout.is_over()
                           ? Json()
                           : Json::array({now.played, now.timeouts,
                                          now.death ? static_cast<int>(*now.death) : -1});
    json["job"] = job ? Json(*job) : Json();
    return json;
}

Result<Json> go_on(Request& request, const Mazes& mazes) {
    JsonFields& fields = request.fields;
    const marking::HandIn hand_in = bot_of(fields);
    Bout bout{.suite = plain_suite(),
              .hand_in = hand_in,
              .mazes = mazes,
              .is_filmed = request.option("film"),
              .standing = standing_of(fields, mazes)};
    const std::string output = fields.has("run") ? fields.text("run/output") : "";
    const std::string tries = fields.has("run") ? fields.text("run/tries") : "";
    std::optional<marking::Run> run;
    if (fields.has("run")) {
        run = {output, marking::cutoff_named(fields.text("run/cutoff")), tries};
    }
    return request.check()
        .and_then([&] { return fields.has("standing") ? bout.take(run) : std::vector<BotRun>(); })
        .map([&](const auto& runs) { return bout_json(bout, runs, request.language); });
}

Result<Json> play_bot(Request& request) {
    return mazes_of(request).and_then([&](const Mazes& mazes) { return go_on(request, mazes); });
}

Json scene_json(const Puzzle& puzzle, std::string_view moves) {
    const View seen = start(puzzle)->seen;
    std::vector<Position> stars;
    for (const Position cell : seen.floor.positions()) {
        if (seen.mode == Mode::stars && seen.floor[cell] == Floor::star) {
            stars.push_back(cell);
        }
    }
    Json json;
    json["code"] = to_code(puzzle);
    json["walls"] = walls_json(puzzle.walls);
    json["start"] = xy(seen.start);
    json["exits"] = xys(seen.exits);
    json["stars"] = xys(stars);
    json["par"] = par_of(puzzle);
    json["steps"] = steps_json(steps_of(puzzle, moves.substr(0, limits::filmed_moves)));
    return json;
}

Result<Json> give_scene(Request& request) {
    return mazes_of(request).and_then([&request](const Mazes& mazes) {
        const int index = request.fields.integer("index", 0, mazes.size() - 1);
        const std::string moves = request.fields.text("moves");
        return request.check().map([&] { return scene_json(mazes.at(index), moves); });
    });
}

Result<Json> give_trial(Request& request) {
    const std::string settings = request.fields.text("settings");
    const auto describe = [](const std::vector<Puzzle>& puzzles) {
        Json json;
        json["mode"] = name_of(puzzles.front().mode);
        for (const Puzzle& puzzle : puzzles) {
            json["codes"].push_back(to_code(puzzle));
        }
        return json;
    };
    return request.check().and_then([&] { return trial_mazes(settings); }).map(describe);
}

Json ranking_json(std::vector<Entrant> entrants, const Mazes& mazes, Language language) {
    rank(entrants);
    const std::int64_t par = par_of(mazes);
    Json json;
    json["par"] = par;
    json["rows"] = Json::array();
    for (const Entrant& entrant : entrants) {
        json["rows"].push_back({{"index", entrant.index},
                                {"rank", entrant.rank},
                                {"remark", remark_on(entrant).text(language)}});
    }
    json["csv"] = ranking_csv(entrants, mazes, par, language);
    return json;
}

Result<Json> give_ranking(Request& request) {
    JsonFields& fields = request.fields;
    std::vector<Entrant> entrants;
    for (int index = 0; index < fields.length("bots"); ++index) {
        const std::string bot = "bots/" + std::to_string(index) + '/';
        entrants.push_back({.pupil = fields.text(bot + "pupil"),
                            .index = index,
                            .finished = fields.integer(bot + "finished", 0, INT32_MAX),
                            .hits = fields.integer(bot + "hits", 0, INT32_MAX),
                            .first_lost = fields.integer(bot + "first_lost", 0, INT32_MAX),
                            .error = fields.text(bot + "error")});
    }
    return request.check().and_then([&] { return mazes_of(request); }).map([&](const Mazes& mazes) {
        return ranking_json(std::move(entrants), mazes, request.language);
    });
}

}  // namespace

Operations operations() {
    return {{"maze.bot", play_bot},
            {"maze.scene", give_scene},
            {"maze.trial", give_trial},
            {"maze.ranking", give_ranking}};
}

}  // namespace marelle::maze::bots
