#include "front/json.hpp"

#include <nlohmann/json.hpp>

#include "base/json_list.hpp"

namespace marelle {

Json row_column(Position cell) {
    return Json::array({cell.row + 1, cell.column + 1});
}

Json row_columns(std::span<const Position> cells) {
    return list_of(cells, row_column);
}

Json level_json(std::optional<Level> level) {
    return level ? Json(name_of(*level)) : Json();
}

Json texts_json(std::span<const Message> messages, Language language) {
    return list_of(messages, [language](const Message& message) { return message.text(language); });
}

Json large_number(std::uint64_t number) {
    return number < std::uint64_t{1} << 53 ? Json(number) : Json(std::to_string(number));
}

Json warnings_json(const std::vector<Error>& warnings, Language language) {
    return list_of(warnings, [language](const Error& warning) { return warning.text(language); });
}

void add_label(Json& json, const Label& label) {
    json["level"] = level_json(label.level);
    json["number"] = label.number == 0 ? Json() : Json(label.number);
}

void add_error(Json& json, const std::optional<Error>& error, Language language) {
    if (error) {
        json["error"] = error->text(language);
    }
}

void add_heading(Json& json, std::string_view game, Size size, const Label& label, bool finished) {
    json["game"] = game;
    json["width"] = size.columns;
    json["height"] = size.rows;
    add_label(json, label);
    json["finished"] = finished;
}

void add_history(Json& json, const Save& save, bool can_undo, bool can_redo, std::int64_t faults) {
    json["save"] = write_save(save);
    json["code"] = save.code;
    json["elapsed_ms"] = save.elapsed_ms;
    json["moves"] = save.played;
    json["faults"] = faults;
    json["can_undo"] = can_undo;
    json["can_redo"] = can_redo;
    json["bookmark"] = save.bookmark ? Json(*save.bookmark) : Json();
    add_aids(json["options"], save.aids);
    add_aids(json["help"], save.help.aids);
    json["help"]["hints"] = save.help.hints;
    json["help"]["second_try"] = save.help.second_try;
    json["help"]["any"] = save.help.any();
}

void add_hint_count(Json& json, int hints) {
    json["hints"] = hints;
}

void add_notice(Json& json, const Message& notice, Language language) {
    if (!notice.key().empty()) {
        json["notice"] = notice.text(language);
    }
}

}  // namespace marelle
