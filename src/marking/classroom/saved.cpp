#include "marking/classroom/saved.hpp"

#include <limits>
#include <nlohmann/json.hpp>

#include "base/base64.hpp"
#include "base/json_list.hpp"
#include "base/text.hpp"

namespace marelle::marking {
namespace {

constexpr int marking_version = 1;
constexpr int largest_number = 1 << 30;

Json saved_message(const Message& message) {
    return {{"fr", message.text(Language::french)}, {"en", message.text(Language::english)}};
}

Json saved_points(std::optional<Points> points) {
    return points ? Json(*points) : Json();
}

Json saved_file(const Outline& file) {
    Json json{{"serial", file.serial},
              {"origin", file.origin},
              {"path", file.path},
              {"text", file.is_python ? Json(file.text) : Json()},
              {"date", file.date},
              {"set_aside", file.is_set_aside},
              {"fault", file.fault ? saved_message(file.fault->message) : Json()}};
    if (const auto& data = file.data) {
        json["data"] = {{"base64", to_base64(data->bytes)},
                        {"fault", data->fault ? saved_message(data->fault->message) : Json()}};
    }
    return json;
}

Json saved_row(const Classroom& room, const Row& row) {
    Json json{
        {"name", row.name},
        {"listed", row.is_listed},
        {"participant", row.participant},
        {"edition", row.edition},
        {"chosen", row.chosen},
        {"comment", row.judgement.comment},
        {"mark", saved_points(row.judgement.mark)},
        {"last_mark", saved_points(row.is_waiting() ? row.saved_mark : room.mark(row).points)},
        {"notes", list_of(row.notes, saved_message)}};
    json["figures"] = list_of(row.judgement.figures, [](const auto& each) {
        return Json{{"key", each.first}, {"points", each.second}};
    });
    json["mended"] = list_of(row.mended, [](const auto& each) {
        return Json{{"path", each.first}, {"text", each.second}};
    });
    if (row.work) {
        json["work"] = {{"pupil", row.work->pupil},
                        {"id", row.work->id},
                        {"moodle", row.work->is_from_moodle},
                        {"origin", row.work->origin},
                        {"files", list_of(row.work->files, saved_file)}};
    }
    return json;
}

class MarkingReader {
public:
    MarkingReader(const Exercise& exercise, const Json& json) : room_{&exercise}, fields_(json) {}

    Result<Classroom> read() {
        room_.counter = fields_.integer("counter", 0, largest_number);
        room_.scale.out_of = fields_.integer("out_of", one_point, most_points);
        for (const std::string& at : items("criteria")) {
            room_.scale.criteria.push_back(criterion(at));
        }
        room_.strays = files("strays");
        room_.notes = messages("notes");
        for (const std::string& at : items("rows")) {
            room_.rows.push_back(row(at));
        }
        if (!fields_.first_wrong().empty()) {
            return fail(Message("class.saved.field").with("field", fields_.first_wrong()));
        }
        return std::move(room_);
    }

private:
    /// The path of each item of a list, with its last slash.
    std::vector<std::string> items(const std::string& path) {
        std::vector<std::string> paths(fields_.length(path));
        for (std::size_t rank = 0; rank < paths.size(); ++rank) {
            paths[rank] = path + '/' + std::to_string(rank) + '/';
        }
        return paths;
    }

    std::optional<Points> points(const std::string& path) {
        return fields_.has(path) ? std::optional(fields_.integer(path, 0, most_points))
                                 : std::nullopt;
    }

    Message message(const std::string& at) {
        return Wording{fields_.text(at + "fr"), fields_.text(at + "en")}.message();
    }

    std::vector<Message> messages(const std::string& path) {
        std::vector<Message> list;
        for (const std::string& at : items(path)) {
            list.push_back(message(at));
        }
        return list;
    }

    Criterion criterion(const std::string& at) {
        Criterion read{fields_.text(at + "key"), fields_.integer(at + "points", 0, most_points),
                       fields_.text(at + "label")};
        const bool is_known = read.is_by_hand() || read.key.starts_with("function ") ||
                              is_among(read.key, "tests docstrings window");
        if (!is_known || room_.scale.criteria.size() >= most_criteria) {
            fields_.blame(at + "key");
        }
        return read;
    }

    Entry data(const std::string& at) {
        const std::optional<std::string> bytes = from_base64(fields_.text(at + "base64"));
        if (!bytes) {
            fields_.blame(at + "base64");
        }
        Entry read{.bytes = bytes.value_or("")};
        if (fields_.has(at + "fault")) {
            read.fault = Error{message(at + "fault/")};
        }
        return read;
    }

    Outlines files(const std::string& path) {
        Outlines list;
        for (const std::string& at : items(path)) {
            Outline& file = list.emplace_back();
            file.serial = fields_.integer(at + "serial", 0, largest_number);
            file.origin = fields_.text(at + "origin");
            file.path = fields_.text(at + "path");
            file.is_python = fields_.has(at + "text");
            file.text = file.is_python ? fields_.text(at + "text") : "";
            file.date = fields_.number(at + "date", 0, std::numeric_limits<std::int64_t>::max());
            file.is_set_aside = fields_.flag(at + "set_aside");
            if (fields_.has(at + "fault")) {
                file.fault = Error{message(at + "fault/")};
            }
            if (fields_.has(at + "data")) {
                file.data = std::make_shared<const Entry>(data(at + "data/"));
            }
            if (file.path != inner_path(file.path)) {
                fields_.blame(at + "path");
            }
        }
        survey(*room_.exercise, list);
        return list;
    }

    Row row(const std::string& at) {
        Row read{
            .number = room_.counter++,
            .name = fields_.text(at + "name"),
            .is_listed = fields_.flag(at + "listed"),
            .participant = fields_.text(at + "participant"),
            .chosen = fields_.text(at + "chosen"),
            .edition = fields_.integer(at + "edition", 0, largest_number),
            .judgement = {.mark = points(at + "mark"), .comment = fields_.text(at + "comment")},
            .saved_mark = points(at + "last_mark"),
            .notes = messages(at + "notes")};
        if (!made_of(read.participant, "0123456789")) {
            fields_.blame(at + "participant");
        }
        for (const std::string& figure : items(at + "figures")) {
            read.judgement.figures[fields_.text(figure + "key")] =
                fields_.integer(figure + "points", 0, most_points);
        }
        for (const std::string& file : items(at + "mended")) {
            read.mended[fields_.text(file + "path")] = fields_.text(file + "text");
        }
        if (fields_.has(at + "work")) {
            read.work = {fields_.text(at + "work/pupil"), fields_.text(at + "work/id"),
                         fields_.flag(at + "work/moodle"), fields_.text(at + "work/origin"),
                         files(at + "work/files")};
        }
        return read;
    }

    Classroom room_;
    JsonFields fields_;
};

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
    json["rows"] = list_of(room.rows, [&room](const Row& row) { return saved_row(room, row); });
    return json_line(json) + '\n';
}

Result<Classroom> open_marking(const Exercise& exercise, std::string_view text) {
    // A class has more values than `parse_json` takes.
    const auto is_shallow = [](int depth, Json::parse_event_t, const Json&) { return depth <= 8; };
    const Json json = Json::parse(text, is_shallow, false);
    JsonFields fields(json);
    if (!json.is_object() || fields.text("format") != "marelle-marking") {
        return fail(Message("class.saved.damaged"));
    }
    if (fields.integer("version", 1, largest_number) > marking_version) {
        return fail(Message("class.saved.newer"));
    }
    if (!fields.first_wrong().empty()) {
        return fail(Message("class.saved.field").with("field", fields.first_wrong()));
    }
    return MarkingReader(exercise, json).read();
}

}  // namespace marelle::marking
