#include <array>
#include <nlohmann/json.hpp>

#include "base/json_list.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "marking/exercises/load.hpp"
#include "marking/hand_ins/hand_in.hpp"
#include "marking/intake.hpp"
#include "marking/run/jobs.hpp"
#include "marking/term/work_file.hpp"
#include "protocol/workshop/operations.hpp"

namespace marelle::protocol {
namespace {

using marking::Intake;

constexpr std::int64_t largest_count = std::int64_t{1} << 52;

Result<Json> give_setup(Request& /*request*/) {
    Json json;
    json["harness"] = marking::harness_program();
    json["entries"] = marking::limits::entries;
    return json;
}

Intake intake_at(Request& request, const std::string& path) {
    const auto count = [&](const char* key) {
        return request.fields.number(path + '/' + key, 0, largest_count);
    };
    return request.fields.has(path)
               ? Intake{count("bytes"), count("entries"), count("inflated"), count("data")}
               : Intake();
}

Json intake_json(const Intake& intake) {
    return {{"bytes", intake.bytes},
            {"entries", intake.entries},
            {"inflated", intake.inflated},
            {"data", intake.data}};
}

Json plan_json(const marking::FilePlan& plan) {
    constexpr std::array actions{"skip", "name", "read", "open"};
    Json json{{"path", plan.path}, {"action", actions.at(static_cast<std::size_t>(plan.action))}};
    if (plan.obstacle) {
        json["fault"] = name_of(*plan.obstacle);
    }
    return json;
}

Result<Json> give_plans(Request& request) {
    JsonFields& fields = request.fields;
    std::vector<marking::Listed> files(fields.length("files"));
    for (std::size_t rank = 0; rank < files.size(); ++rank) {
        const std::string at = "files/" + std::to_string(rank) + '/';
        files[rank] = {fields.text(at + "name"), fields.number(at + "size", 0, largest_count),
                       fields.has(at + "method") ? fields.integer(at + "method", 0, 1 << 16) : 0,
                       request.option(at + "locked")};
    }
    const marking::Purpose purpose =
        request.option("exercise") ? marking::Purpose::exercise : marking::Purpose::hand_ins;
    const int depth = fields.integer("depth", 0, marking::limits::zip_depth);
    Intake intake = intake_at(request, "intake");
    const Json plans = list_of(plan_files(files, purpose, depth, intake), plan_json);
    return request.check().map([&] {
        return Json{{"plans", plans}, {"intake", intake_json(intake)}};
    });
}

Result<Json> give_closed_zip(Request& request) {
    if (!request.fields.has("intake")) {
        request.fields.blame("intake");
    }
    Intake intake = intake_at(request, "intake");
    Json json;
    if (const auto obstacle = close_zip(intake_at(request, "before"), intake)) {
        json["fault"] = name_of(*obstacle);
    }
    json["intake"] = intake_json(intake);
    return request.check().map([&json] { return json; });
}

Result<Json> give_zip_name(Request& request) {
    const std::string bytes = request.content();
    return request.check().map([&] { return Json{{"name", marking::decode_zip_name(bytes)}}; });
}

Result<Json> tell_if_exercise(Request& request) {
    const std::vector<marking::Entry> entries = entries_of(request);
    return request.check().map([&] { return Json{{"is_exercise", holds_exercise(entries)}}; });
}

/// False for a window, or a module that the pupil's code imports, that has none of the functions.
bool stands_for_main(const marking::Exercise& exercise, const marking::TextFile& opened,
                     const std::string& main) {
    const marking::Outlines files =
        outlines_of(exercise, {{opened.path, opened.text}, {exercise.file_name(), main}}, true);
    return files[0].is_solution() || !(files[0].is_interface() || files[1].uses(files[0]));
}

Result<Json> give_sources(Request& request) {
    const std::string main = request.fields.text("main");
    const std::vector<marking::Entry> entries = entries_of(request);
    return exercise_of(request).map([&](const OpenExercise* open) {
        const marking::HandIn hand_in = hand_in_of_all(open->exercise, entries);
        Json json;
        json["sources"] = hand_in.fault ? Json::array() : files_json(hand_in.sources);
        json["has_main"] = !hand_in.sources.empty() &&
                           stands_for_main(open->exercise, hand_in.sources.front(), main);
        if (hand_in.fault) {
            json["fault"] = hand_in.fault->text(request.language);
        }
        return json;
    });
}

Result<Json> read_programs(Request& request) {
    std::vector<marking::TextFile> programs;
    Json unread = Json::array();
    for (const marking::Outline& file : outlines_of(marking::any_exercise(), entries_of(request))) {
        if (const std::optional<Error>& fault = file.data ? file.data->fault : file.fault) {
            unread.push_back({{"path", file.path}, {"fault", fault->text(request.language)}});
        } else if (marking::use_of(file.path) == marking::Use::python) {
            programs.push_back({file.path, file.text});
        }
    }
    return request.check().map([&] {
        return Json{{"programs", files_json(programs)}, {"unread", unread}};
    });
}

}  // namespace

std::vector<marking::Entry> entries_of(Request& request) {
    std::vector<marking::Entry> entries(request.fields.length("entries"));
    for (std::size_t rank = 0; rank < entries.size(); ++rank) {
        const std::string entry = "entries/" + std::to_string(rank) + '/';
        entries[rank].path = request.fields.text(entry + "path");
        if (request.fields.has(entry + "base64") || request.fields.has(entry + "text")) {
            entries[rank].bytes = request.content(entry);
        }
        if (request.fields.has(entry + "checksum")) {
            entries[rank].checksum = request.fields.text(entry + "checksum");
        }
        if (request.fields.has(entry + "cause")) {
            entries[rank].fault = Error{
                Message("marking.unreadable").with("cause", request.fields.text(entry + "cause"))};
        } else if (request.fields.has(entry + "fault")) {
            entries[rank].fault = error_of(request.choice(entry + "fault", marking::all_obstacles),
                                           entries[rank].path);
        }
    }
    return entries;
}

std::vector<std::string> texts_at(Request& request, const std::string& path) {
    std::vector<std::string> texts(request.fields.length(path));
    for (std::size_t rank = 0; rank < texts.size(); ++rank) {
        texts[rank] = request.fields.text(path + '/' + std::to_string(rank));
    }
    return texts;
}

Operations file_operations() {
    return {{"setup", give_setup},
            {"plan", give_plans},
            {"close_zip", give_closed_zip},
            {"zip_name", give_zip_name},
            {"is_exercise", tell_if_exercise},
            {"sources", give_sources},
            {"read_programs", read_programs}};
}

}  // namespace marelle::protocol
