#include "marking/classroom/saved.hpp"

#include <limits>
#include <nlohmann/json.hpp>
#include <set>

#include "base/base64.hpp"
#include "base/text.hpp"
#include "marking/classroom/saved_migration.hpp"

namespace marelle::marking {
namespace {

constexpr int largest_number = 1 << 30;
constexpr std::int64_t largest_long = std::numeric_limits<std::int64_t>::max();

class MarkingReader {
public:
    MarkingReader(const Exercise& exercise, const Json& json) : room_{&exercise}, fields_(json) {}

    Result<Classroom> read() {
        room_.counter = fields_.integer("counter", 1, largest_number);
        room_.scale.out_of = fields_.integer("out_of", one_point, most_points);
        for (const std::string& at : items("criteria")) {
            room_.scale.criteria.push_back(criterion(at));
        }
        room_.strays = files("strays");
        room_.notes = messages("notes");
        for (const std::string& at : items("rows")) {
            room_.rows.push_back(row(at));
        }
        for (const std::string& at : items("receipts")) {
            room_.receipts.push_back({number(at + "serial"), fields_.text(at + "place"),
                                      fields_.text(at + "sender"), fields_.text(at + "path"),
                                      fields_.text(at + "digest"),
                                      fields_.has(at + "group") ? fields_.text(at + "group") : ""});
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

    /// A number that the class gave, and so will not give again.
    int number(const std::string& path) { return fields_.integer(path, 0, room_.counter - 1); }

    std::optional<TypedFigure> figure(const std::string& path) {
        if (!fields_.has(path)) {
            return std::nullopt;
        }
        const Points out_of = fields_.integer(path + "/out_of", 0, most_points);
        return TypedFigure{fields_.integer(path + "/points", 0, out_of), out_of,
                           fields_.number(path + "/basis", 0, largest_long)};
    }

    std::map<int, std::string> texts(const std::string& path) {
        std::map<int, std::string> by_serial;
        for (const std::string& at : items(path)) {
            by_serial[number(at + "serial")] = fields_.text(at + "text");
        }
        return by_serial;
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
        if (read.kind() == Criterion::Kind::unknown ||
            room_.scale.criteria.size() >= most_criteria) {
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
            file.serial = number(at + "serial");
            file.checksum = fields_.text(at + "checksum");
            file.origin = fields_.text(at + "origin");
            file.path = fields_.text(at + "path");
            file.is_python = fields_.has(at + "text");
            file.text = file.is_python ? fields_.text(at + "text") : "";
            file.date = fields_.number(at + "date", 0, largest_long);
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
            .number = number(at + "number"),
            .name = fields_.text(at + "name"),
            .is_listed = fields_.flag(at + "listed"),
            .chosen = fields_.text(at + "chosen"),
            .mended = texts(at + "mended"),
            .drafts = texts(at + "drafts"),
            .edition = number(at + "edition"),
            .judgement = {.mark = figure(at + "mark"), .comment = fields_.text(at + "comment")},
            .saved_mark = points(at + "last_mark"),
            .notes = messages(at + "notes")};
        read.judgement.accepted = points(at + "accepted");
        read.moodle_number = fields_.text(at + "moodle_number");
        if (!std::all_of(read.moodle_number.begin(), read.moodle_number.end(), is_digit)) {
            fields_.blame(at + "moodle_number");
        }
        if (!row_numbers_.insert(read.number).second) {
            fields_.blame(at + "number");
        }
        for (const std::string& item : items(at + "figures")) {
            const std::string key = fields_.text(item + "key");
            read.judgement.figures[key] =
                figure(item.substr(0, item.size() - 1)).value_or(TypedFigure());
        }
        for (const std::string& version : items(at + "earlier")) {
            read.earlier.push_back({files(version + "files"), fields_.text(version + "chosen"),
                                    figure(version + "mark")});
        }
        if (fields_.has(at + "work")) {
            read.work = {fields_.text(at + "work/pupil"), fields_.text(at + "work/id"),
                         fields_.flag(at + "work/moodle"), fields_.text(at + "work/origin"),
                         files(at + "work/files")};
        }
        return read;
    }

    Classroom room_;
    std::set<int> row_numbers_;
    JsonFields fields_;
};

}  // namespace

Result<Classroom> open_marking(const Exercise& exercise, std::string_view text,
                               const std::map<int, std::string>& checksums) {
    // A class has more values than `parse_json` takes.
    const auto is_shallow = [](int depth, Json::parse_event_t, const Json&) { return depth <= 10; };
    Json json = Json::parse(text, is_shallow, false);
    JsonFields fields(json);
    if (!json.is_object() || fields.text("format") != "marelle-marking") {
        return fail(Message("class.saved.damaged"));
    }
    const int version = fields.integer("version", 1, largest_number);
    if (version > marking_version) {
        return fail(Message("class.saved.newer"));
    }
    if (!fields.first_wrong().empty()) {
        return fail(Message("class.saved.field").with("field", fields.first_wrong()));
    }
    if (version > 1) {
        return MarkingReader(exercise, json).read();
    }
    reshape_first_marking(json, checksums);
    return MarkingReader(exercise, json).read().map(completed_first_marking);
}

}  // namespace marelle::marking
