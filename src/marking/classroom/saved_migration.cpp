#include "marking/classroom/saved_migration.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "marking/classroom/edits.hpp"
#include "marking/classroom/senders.hpp"

namespace marelle::marking {
namespace {

/// The items of the list under `key` that are objects.
std::vector<Json*> objects_under(Json& parent, const char* key) {
    std::vector<Json*> objects;
    if (parent.is_object() && parent.contains(key) && parent[key].is_array()) {
        for (Json& item : parent[key]) {
            if (item.is_object()) {
                objects.push_back(&item);
            }
        }
    }
    return objects;
}

void add_checksums(const std::vector<Json*>& files, const std::map<int, std::string>& checksums) {
    for (Json* file : files) {
        const auto found = checksums.find(JsonFields(*file).integer("serial", 0, 1 << 30));
        (*file)["checksum"] = found != checksums.end() ? found->second : "";
    }
}

/// `worths` has what each criterion is worth, and the total under the empty key.
void reshape_row(Json& row, std::map<std::string, Json>& worths,
                 const std::map<int, std::string>& checksums) {
    // A hand-in of Moodle's may be a group's, and only the worksheet can tell that again.
    const bool may_be_a_group = JsonFields(row).flag("work/moodle");
    row["moodle_number"] = may_be_a_group ? "" : JsonFields(row).text("participant");
    row["drafts"] = Json::array();
    row["earlier"] = Json::array();
    if (const Json mark = row["mark"]; !mark.is_null()) {
        row["mark"] = {{"points", mark}, {"out_of", worths[""]}, {"basis", 0}};
    }
    for (Json* figure : objects_under(row, "figures")) {
        (*figure)["out_of"] = worths[JsonFields(*figure).text("key")];
        (*figure)["basis"] = 0;
    }
    Json work = row["work"];
    for (Json* mend : objects_under(row, "mended")) {
        for (Json* file : objects_under(work, "files")) {
            if ((*file)["path"] == (*mend)["path"]) {
                (*mend)["serial"] = (*file)["serial"];
            }
        }
    }
    add_checksums(objects_under(row["work"], "files"), checksums);
}

/// The origin may or may not start with the name of the folder that was dropped.
void add_receipts(Classroom& room, const Outline& file, const std::string& sender) {
    room.receipts.push_back({file.serial, file.origin, sender, file.path, digest_of(file)});
    if (const std::size_t slash = file.origin.find('/'); slash != std::string::npos) {
        room.receipts.push_back(
            {file.serial, file.origin.substr(slash + 1), "", "", digest_of(file)});
    }
}

}  // namespace

void reshape_first_marking(Json& json, const std::map<int, std::string>& checksums) {
    json["receipts"] = Json::array();
    std::map<std::string, Json> worths{{"", json["out_of"]}};
    for (Json* criterion : objects_under(json, "criteria")) {
        worths.emplace(JsonFields(*criterion).text("key"), (*criterion)["points"]);
    }
    add_checksums(objects_under(json, "strays"), checksums);
    JsonFields fields(json);
    int counter = fields.integer("counter", 0, 1 << 29);
    for (Json* row : objects_under(json, "rows")) {
        (*row)["number"] = counter++;
        reshape_row(*row, worths, checksums);
    }
    json["counter"] = fields.first_wrong().empty() ? Json(std::max(counter, 1)) : Json();
}

Classroom completed_first_marking(Classroom room) {
    for (Row& row : room.rows) {
        for (const Outline& file : files_of(row)) {
            add_receipts(room, file, sender_of(room, *row.work));
        }
        confirm_figures(room, row);
    }
    for (const Outline& file : room.strays) {
        add_receipts(room, file, "");
    }
    return room;
}

}  // namespace marelle::marking
