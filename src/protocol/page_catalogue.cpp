#include <nlohmann/json.hpp>

#include "base/catalogue.hpp"
#include "play/library.hpp"
#include "protocol/request.hpp"
#include "protocol/sheets.hpp"

namespace marelle::protocol {
namespace {

Json page_sentences(Language language) {
    Json sentences = Json::object();
    for (const auto& [key, sentence] : catalogue_of(language)) {
        if (key.starts_with("page.") || key.starts_with("level.") || key.starts_with("game.")) {
            sentences[key] = sentence;
        }
    }
    return sentences;
}

bool exists(GameId game, Size size, Level level) {
    return check_wanted({params_for(game, size, level)}, true).has_value();
}

/// The sides of the squares that can be played.
std::vector<int> sides_of(GameId game) {
    // Smaller cheese grids hold so few traps that a player would soon know them all.
    const int smallest = game == GameId::cheese ? 5 : 2;
    std::vector<int> sides;
    for (int side = smallest; side <= limits::generated_play_side; ++side) {
        if (exists(game, {side, side}, Level::easy)) {
            sides.push_back(side);
        }
    }
    return sides;
}

Json offers_of(GameId game) {
    const std::vector<int> sides = sides_of(game);
    Json offers = Json::array();
    for (const int rows : sides) {
        Json offer;
        offer["side"] = rows;
        for (const int columns : sides) {
            for (const Level level : generated_levels) {
                if (exists(game, {rows, columns}, level)) {
                    offer["levels"][std::to_string(columns)].push_back(name_of(level));
                }
            }
        }
        offer["library"] = Json::object();
        for (const Shelf& shelf : shelves_of(game)) {
            if (shelf.side == rows) {
                offer["library"][name_of(shelf.level)] = shelf.codes.size();
            }
        }
        offers.push_back(std::move(offer));
    }
    return offers;
}

}  // namespace

Result<Json> list_catalogue(Request& /*request*/) {
    Json json;
    json["version"] = MARELLE_VERSION;
    json["messages"]["en"] = page_sentences(Language::english);
    json["messages"]["fr"] = page_sentences(Language::french);
    for (const GameId game : game_ids) {
        json["offers"][name_of(game)] = offers_of(game);
        const auto level = [](const auto& params) { return name_of(params.level); };
        json["sheets"][name_of(game)] = {{"side", usual_sheet_side(game)},
                                         {"level", std::visit(level, params_for(game))}};
    }
    return json;
}

}  // namespace marelle::protocol
