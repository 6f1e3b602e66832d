#include <map>
#include <nlohmann/json.hpp>

#include "base/base64.hpp"
#include "base/json_list.hpp"
#include "base/text.hpp"
#include "marking/exercises/adaptation.hpp"
#include "marking/exercises/class_page.hpp"
#include "marking/exercises/handout.hpp"
#include "marking/exercises/load.hpp"
#include "marking/exercises/pictures.hpp"
#include "marking/exercises/questions.hpp"
#include "marking/run/check.hpp"
#include "protocol/workshop/operations.hpp"
#include "protocol/workshop/workshop.hpp"

namespace marelle::protocol {
namespace {

using marking::Edition;
using marking::Exercise;

/// A folder's name has no slash, so this starts no built-in exercise's.
constexpr std::string_view loaded_prefix = "loaded/";

std::map<std::string, OpenExercise>& open_exercises() {
    static std::map<std::string, OpenExercise> exercises;
    return exercises;
}

Json functions_json(const Exercise& exercise, Language language) {
    Json list = Json::array();
    for (const marking::Function& function : exercise.functions) {
        Json& json = list.emplace_back();
        json["name"] = function.name;
        json["points"] = function.points;
        json["hints"] = Json::array();
        for (const marking::Wording& hint : function.hints) {
            json["hints"].push_back(hint.in(language));
        }
    }
    return list;
}

Json statement_json(const Exercise& exercise, Language language) {
    Json json;
    json["statement"] = exercise.statement.in(language);
    json["pictures"] = Json::object();
    for (const auto& [path, bytes] : exercise.pictures) {
        json["pictures"][path] =
            "data:" + std::string(marking::picture_type(path)) + ";base64," + to_base64(bytes);
    }
    json["statement_findings"] = findings_json(exercise.statement_findings, language)["lines"];
    return json;
}

Json exercise_json(const std::string& id, const Exercise& exercise, Language language) {
    Json json = summary_json(exercise, language);
    json.update(statement_json(exercise, language));
    json["exercise"] = id;
    json["built_in"] = exercise.is_built_in && !exercise.is_pupils_copy;
    json["is_pupils_copy"] = exercise.is_pupils_copy;
    json["file"] = exercise.file_name();
    json["work_id"] = work_id(exercise);
    json["starter"] = main_source(exercise, language, Edition::starter);
    json["solution"] =
        exercise.has_model() ? main_source(exercise, language, Edition::solution) : "";
    json["env"] = exercise.in_language(exercise.shared_env, language);
    json["tests"] =
        exercise.in_language(exercise.section(marking::SectionKind::tests).text, language);
    json["board"] = exercise.board != nullptr ? exercise.board->name : "";
    json["functions"] = functions_json(exercise, language);
    json["questions"] = list_of(exercise.questions, [language](const auto& question) {
        return Json{{"number", question.number}, {"text", question.text.in(language)}};
    });
    json["answers_file"] = exercise.questions.empty() ? "" : marking::answers_file;
    json["examiner"] = exercise.examiner.in(language);
    if (exercise.trial != nullptr) {
        json["trial"]["game"] = split(exercise.trial->name, '.').front();
        json["trial"]["settings"] = exercise.trial_settings;
    }
    json["bugs"] = exercise.bugs.size();
    json["has_interface"] = !exercise.window.empty();
    json["has_report"] = exercise.asks_report;
    json["files"] = files_json(handout(exercise, language));
    json["solution_files"] = files_json(handout(exercise, language, Edition::solution));
    json["pupils_copy"] = files_json(pupils_copy(exercise));
    return json;
}

Result<Json> give_course(Request& request) {
    return marking::course(game_services()).map([&](const std::vector<Exercise>& exercises) {
        const auto summary = [&request](const Exercise& exercise) {
            return summary_json(exercise, request.language);
        };
        return Json{{"exercises", list_of(exercises, summary)}};
    });
}

Result<Json> give_exercise(Request& request) {
    return exercise_of(request).map([&](const OpenExercise* open) {
        return exercise_json(request.fields.text("exercise"), open->exercise, request.language);
    });
}

/// The same files get the same id in any engine, so that one that restarts can be given them again.
std::string id_of_files(const std::string& name, const std::vector<marking::Entry>& entries) {
    std::string listing = name;
    for (const marking::Entry& entry : entries) {
        listing += '\n' + entry.path + ' ' + std::to_string(hash_of(entry.bytes));
    }
    return std::string(loaded_prefix) + std::to_string(hash_of(listing));
}

Result<Json> load_own_exercise(Request& request) {
    const std::string name = request.fields.text("name");
    const std::vector<marking::Entry> entries = entries_of(request);
    return request.check()
        .and_then([&] { return marking::load_exercise(name, entries, game_services()); })
        .map([&](const Exercise& exercise) {
            const std::vector<marking::Entry> used = entries_used_by(exercise, entries);
            const std::string id = id_of_files(name, used);
            open_exercises().try_emplace(id, OpenExercise{exercise});
            Json json = exercise_json(id, exercise, request.language);
            json["used"] = list_of(used, [](const marking::Entry& entry) { return entry.path; });
            return json;
        });
}

/// Keeps nothing, since it is asked at each edit.
Result<Json> give_statement(Request& request) {
    const std::vector<marking::Entry> entries = entries_of(request);
    return request.check()
        .and_then([&] { return marking::load_exercise("", entries, game_services()); })
        .map([&](const Exercise& exercise) { return statement_json(exercise, request.language); });
}

Result<Json> give_files_to_adapt(Request& request) {
    const std::string name = request.fields.text("name");
    const std::string id = request.fields.text("id");
    const bool is_built_in = !request.fields.has("entries");
    const std::vector<marking::Entry> entries =
        is_built_in ? marking::built_in_entries(name) : entries_of(request);
    const auto only = is_built_in ? std::optional(request.language) : std::nullopt;
    return request.check()
        .and_then([&] { return marking::load_exercise(name, entries, game_services()); })
        .map([&](const Exercise& exercise) {
            return Json{{"files", files_json(files_to_adapt(exercise, entries, id, only))}};
        });
}

Result<Json> shelve_exercises(Request& request) {
    std::vector<marking::Entry> entries = entries_of(request);
    return request.check().map([&entries] {
        marking::shelve(std::move(entries));
        return Json::object();
    });
}

Result<Json> give_class_page(Request& request) {
    marking::ClassPage page{.title = request.fields.text("title"),
                            .words = request.fields.text("words"),
                            .is_graded = request.fields.flag("graded")};
    const std::size_t count = request.fields.length("exercises");
    for (std::size_t rank = 0; rank < count; ++rank) {
        const Result<OpenExercise*> open =
            exercise_of(request, "exercises/" + std::to_string(rank));
        if (!open) {
            return fail(open.error());
        }
        const auto& [exercise, suite] = **open;
        if (const Result<void> sound = suite ? check_soundness(*suite) : Result<void>(); !sound) {
            return fail(Message("marking.remark")
                            .with("name", exercise.name)
                            .with("rule", sound.error().message),
                        sound.error().place);
        }
        page.exercises.push_back(&exercise);
    }
    const auto part_json = [](const marking::PagePart& part) {
        return Json{{"id", part.id}, {"text", part.text}};
    };
    return request.check()
        .and_then([&page] { return parts_of(page); })
        .map([&](const std::vector<marking::PagePart>& parts) {
            return Json{{"parts", list_of(parts, part_json)}};
        });
}

Result<Json> give_stock(Request& request) {
    const marking::Stock* stock =
        service_named(game_services().stocks, request.fields.text("name"));
    if (stock == nullptr) {
        request.fields.blame("name");
    }
    return request.check().map([stock] {
        Json json;
        for (const marking::Value& value : stock->make()) {
            json["cases"].push_back(to_python(value));
        }
        return json;
    });
}

}  // namespace

Result<OpenExercise*> exercise_of(Request& request, std::string_view path) {
    const std::string id = request.fields.text(path);
    return request.check().and_then([&id]() -> Result<OpenExercise*> {
        if (const auto found = open_exercises().find(id); found != open_exercises().end()) {
            return &found->second;
        }
        return marking::built_in_exercise(id, game_services()).map([&id](Exercise exercise) {
            return &(open_exercises()[id] = {std::move(exercise)});
        });
    });
}

Operations exercise_operations() {
    return {{"shelve", shelve_exercises},   {"class_page", give_class_page},
            {"course", give_course},        {"exercise", give_exercise},
            {"load", load_own_exercise},    {"statement", give_statement},
            {"adapt", give_files_to_adapt}, {"stock", give_stock}};
}

}  // namespace marelle::protocol
