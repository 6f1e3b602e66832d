#include "protocol/offers.hpp"

#include <nlohmann/json.hpp>

#include "base/catalogue.hpp"
#include "base/json_list.hpp"
#include "front/json.hpp"
#include "protocol/operations.hpp"

namespace marelle::protocol {
namespace {

Json sentences_under(const std::vector<std::string>& areas, Language language) {
    Json sentences = Json::object();
    for (const auto& [key, sentence] : catalogue_of(language)) {
        if (std::find(areas.begin(), areas.end(), key.substr(0, key.find('.'))) != areas.end()) {
            sentences[key] = sentence;
        }
    }
    return sentences;
}

Json offers_of(AnyGame game, std::string_view family) {
    const std::vector<int> sides = sides_of(game, family);
    return list_of(sides, [&](int rows) {
        Json offer;
        offer["side"] = rows;
        for (const int columns : sides) {
            for (const Level level : levels_at(game, {rows, columns}, family)) {
                offer["levels"][std::to_string(columns)].push_back(level_json(level));
            }
        }
        offer["library"] = Json::object();
        for (const Shelf& shelf : library_of(game, family)) {
            if (shelf.side == rows) {
                offer["library"][marelle::name_of(shelf.level)] = shelf.codes.size();
            }
        }
        return offer;
    });
}

}  // namespace

std::vector<Level> levels_at(AnyGame game, Size size, std::string_view family) {
    Arguments arguments;
    arguments.set_defaults(family);
    const auto existing = [&](auto each) {
        auto params = wanted_of(each, arguments).params;
        params.size = size;
        std::vector<Level> levels;
        for (const Level level : generated_levels) {
            params.level = level;
            if (check_params(params)) {
                levels.push_back(level);
            }
        }
        return levels;
    };
    return std::visit(existing, game);
}

std::vector<int> sides_of(AnyGame game, std::string_view family) {
    std::vector<int> sides;
    for (int side = profile_of(game).smallest_side; side <= limits::generated_play_side; ++side) {
        if (!levels_at(game, {side, side}, family).empty()) {
            sides.push_back(side);
        }
    }
    return sides;
}

int usual_side(AnyGame game) {
    return std::visit([]<Game G>(G) { return typename G::Params{}.size.rows; }, game);
}

Level usual_level(AnyGame game) {
    return std::visit([]<Game G>(G) { return typename G::Params{}.level; }, game);
}

const std::vector<Shelf>& library_of(AnyGame game, std::string_view family) {
    return *std::visit([family](auto each) { return &shelves_of(each, family); }, game);
}

Result<Json> list_catalogue(Request& request) {
    std::vector<std::string> areas;
    for (int rank = 0; request.fields.has("areas/" + std::to_string(rank)); ++rank) {
        areas.push_back(request.fields.text("areas/" + std::to_string(rank)));
    }
    Json json;
    json["version"] = MARELLE_VERSION;
    json["messages"]["en"] = sentences_under(areas, Language::english);
    json["messages"]["fr"] = sentences_under(areas, Language::french);
    for (const AnyGame game : all_games) {
        json["offers"][name_of(game)] = offers_of(game, "");
        for (const Family& family : profile_of(game).families) {
            if (!family.option.empty()) {
                json["offers"][std::string(name_of(game)).append("/").append(family.option)] =
                    offers_of(game, family.option);
            }
        }
        json["sheets"][name_of(game)] = {
            {"side", profile_of(game).sheet_side.value_or(usual_side(game))},
            {"level", level_json(usual_level(game))}};
    }
    return json;
}

}  // namespace marelle::protocol
