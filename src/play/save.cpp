#include "play/save.hpp"

#include <array>
#include <nlohmann/json.hpp>

#include "base/limits.hpp"
#include "base/text.hpp"

namespace marelle {
namespace {

constexpr std::string_view format_name = "marelle-save";
constexpr int save_version = 1;
constexpr std::array aid_fields{std::pair{Aid::chalk, "chalk"},
                                std::pair{Aid::error_marks, "error_marks"}};

}  // namespace

void add_aids(Json& json, const Aids& aids) {
    for (const auto& [aid, name] : aid_fields) {
        json[name] = aids.contains(aid);
    }
}

Aids read_aids(JsonFields& fields, const std::string& path, Aids aids) {
    for (const auto& [aid, name] : aid_fields) {
        const std::string flag = path + "/" + name;
        if (fields.has(flag) && fields.flag(flag)) {
            aids.insert(aid);
        } else if (fields.has(flag)) {
            aids.erase(aid);
        }
    }
    return aids;
}

std::string write_save(const Save& save) {
    Json json;
    json["format"] = format_name;
    json["version"] = save_version;
    json["game"] = save.game;
    json["puzzle"] = save.code;
    json["moves"] = save.moves;
    json["played"] = save.played;
    json["bookmark"] = save.bookmark ? Json(*save.bookmark) : Json();
    json["elapsed_ms"] = save.elapsed_ms;
    json["help"]["hints"] = save.help.hints;
    add_aids(json["help"], save.help.aids);
    json["help"]["second_try"] = save.help.second_try;
    add_aids(json["options"], save.aids);
    return json.dump(2) + '\n';
}

bool looks_like_save(std::string_view text) {
    return trim(text).starts_with('{') && text.find(format_name) != std::string_view::npos;
}

Result<Save> read_save(std::string_view text) {
    const Json json = parse_json(text);
    JsonFields fields(json);
    if (fields.text("format") != format_name) {
        return fail(Message("save.unreadable"));
    }
    const int version = fields.integer("version", 1, INT32_MAX);
    if (version > save_version) {
        return fail(Message("save.newer").with("version", version).with("known", save_version));
    }
    Save save;
    save.game = fields.text("game");
    save.code = fields.text("puzzle");
    save.moves = fields.text("moves");
    save.played = fields.integer("played", 0, limits::moves);
    if (fields.has("bookmark")) {
        save.bookmark = fields.integer("bookmark", 0, save.played);
    }
    save.elapsed_ms = fields.number("elapsed_ms", 0, limits::elapsed_ms);
    save.help.hints = fields.integer("help/hints", 0, limits::moves);
    save.help.aids = read_aids(fields, "help");
    save.help.second_try = fields.flag("help/second_try");
    save.aids = read_aids(fields, "options");
    if (!fields.first_wrong().empty()) {
        return fail(bad_save_field(fields.first_wrong()));
    }
    return save;
}

Error bad_save_field(std::string_view name) {
    return {Message("save.field").with("name", name)};
}

}  // namespace marelle
