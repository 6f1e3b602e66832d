#include <nlohmann/json.hpp>

#include "base/base64.hpp"
#include "base/json_list.hpp"
#include "marking/classroom/saved.hpp"

namespace marelle::marking {
namespace {

Json saved_message(const Message& message) {
    return {{"fr", message.text(Language::french)}, {"en", message.text(Language::english)}};
}

Json saved_figure(const std::optional<TypedFigure>& figure) {
    if (!figure) {
        return nullptr;
    }
    return {{"points", figure->points}, {"out_of", figure->out_of}, {"basis", figure->basis}};
}

Json saved_file(const Outline& file) {
    Json json{{"serial", file.serial},
              {"origin", file.origin},
              {"path", file.path},
              {"text", file.is_python ? Json(file.text) : Json()},
              {"checksum", file.checksum},
              {"date", file.date},
              {"set_aside", file.is_set_aside},
              {"fault", file.fault ? saved_message(file.fault->message) : Json()}};
    if (const auto& data = file.data) {
        json["data"] = {{"base64", to_base64(data->bytes)},
                        {"fault", data->fault ? saved_message(data->fault->message) : Json()}};
    }
    return json;
}

Json saved_texts(const std::map<int, std::string>& texts) {
    return list_of(texts, [](const auto& each) {
        return Json{{"serial", each.first}, {"text", each.second}};
    });
}

Json saved_version(const Version& version) {
    return {{"chosen", version.chosen},
            {"mark", saved_figure(version.mark)},
            {"files", list_of(version.files, saved_file)}};
}

Json saved_receipt(const Receipt& receipt) {
    return {{"serial", receipt.serial}, {"place", receipt.place},   {"sender", receipt.sender},
            {"path", receipt.path},     {"digest", receipt.digest}, {"group", receipt.group}};
}

Json saved_row(const Classroom& room, const Row& row) {
    const std::optional<Points> last = row.is_waiting() ? row.saved_mark : room.mark(row).points;
    Json json{{"number", row.number},
              {"name", row.name},
              {"listed", row.is_listed},
              {"accepted", row.judgement.accepted ? Json(*row.judgement.accepted) : Json()},
              {"edition", row.edition},
              {"chosen", row.chosen},
              {"comment", row.judgement.comment},
              {"mark", saved_figure(row.judgement.mark)},
              {"last_mark", last ? Json(*last) : Json()},
              {"notes", list_of(row.notes, saved_message)}};
    json["figures"] = list_of(row.judgement.figures, [](const auto& each) {
        Json figure = saved_figure(each.second);
        figure["key"] = each.first;
        return figure;
    });
    json["moodle_number"] = row.moodle_number;
    json["mended"] = saved_texts(row.mended);
    json["drafts"] = saved_texts(row.drafts);
    json["earlier"] = list_of(row.earlier, saved_version);
    if (row.work) {
        json["work"] = {{"pupil", row.work->pupil},
                        {"id", row.work->id},
                        {"moodle", row.work->is_from_moodle},
                        {"origin", row.work->origin},
                        {"files", list_of(row.work->files, saved_file)}};
    }
    return json;
}

}  // namespace

std::string save_marking(const Classroom& room) {
    Json json{{"format", "marelle-marking"},
              {"version", marking_version},
              {"exercise", room.exercise->name},
              {"counter", room.counter},
              {"out_of", room.scale.out_of}};
    json["criteria"] = list_of(room.scale.criteria, [](const Criterion& each) {
        return Json{{"key", each.key}, {"points", each.points}, {"label", each.label}};
    });
    json["notes"] = list_of(room.notes, saved_message);
    json["strays"] = list_of(room.strays, saved_file);
    json["receipts"] = list_of(room.receipts, saved_receipt);
    json["rows"] = list_of(room.rows, [&room](const Row& row) { return saved_row(room, row); });
    return json_line(json) + '\n';
}

}  // namespace marelle::marking
