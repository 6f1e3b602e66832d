// The table of a class over several exercises. Its roll and its columns are classes like any other,
// whose `exercise` is `term`, and `term/` then the column's id.

#include <nlohmann/json.hpp>

#include "base/base64.hpp"
#include "base/json_list.hpp"
#include "front/json.hpp"
#include "marking/classroom/correction.hpp"
#include "marking/classroom/same_code.hpp"
#include "marking/term/progress.hpp"
#include "marking/term/saved_term.hpp"
#include "protocol/workshop/classes.hpp"

namespace marelle::protocol {
namespace {

using marking::Classroom;
using marking::Row;
using marking::Term;
using marking::TermColumn;

constexpr std::string_view roll_name = "term";

std::string class_name_of(const std::string& id) {
    return std::string(roll_name) + '/' + id;
}

struct OpenTerm {
    OpenTerm() { clear(); }
    OpenTerm(const OpenTerm&) = delete;
    OpenTerm& operator=(const OpenTerm&) = delete;

    void clear() {
        roll = {&nobodys, Classroom{&marking::any_exercise()}, {}, &term};
        columns.clear();
        term = {&roll.room, [this](const std::string& id) { return room_for(id); }};
    }

    /// A built-in exercise is opened when it is first asked for. A column starts with the scale
    /// that the teacher set for its exercise.
    Classroom* room_for(const std::string& id) {
        if (!columns.contains(id)) {
            const Json named{{"exercise", id}};
            Request request{JsonFields(named)};
            const Result<OpenExercise*> open = exercise_of(request);
            if (!open || !(*open)->exercise.is_built_in || (*open)->exercise.is_pupils_copy) {
                return nullptr;
            }
            columns[id] = {*open, make_classroom((*open)->exercise)};
        }
        OpenClass& column = columns[id];
        if (const OpenClass* own = class_open_for(*column.exercise);
            own != nullptr && column.room.rows.empty()) {
            column.room.scale = own->room.scale;
            column.room.counter = std::max(column.room.counter, own->room.counter);
        }
        return &column.room;
    }

    OpenExercise nobodys{marking::any_exercise()};
    OpenClass roll;
    std::map<std::string, OpenClass> columns;
    Term term;
};

OpenTerm& the_term() {
    static OpenTerm open;
    return open;
}

Result<Json> add_work_files(Request& request) {
    const std::string name = request.fields.text("name");
    std::vector<marking::Entry> entries = entries_of(request);
    return request.check().map([&] {
        marking::WorkFiles found = take_work_files(name, entries);
        std::vector<Message> problems;
        for (const Error& problem : leftovers_of(entries)) {
            problems.push_back(problem.message);
        }
        Json json{{"count", found.portfolios.size()}, {"notes", Json::array()}};
        json["problems"] = texts_json(problems, request.language);
        if (!found.portfolios.empty()) {
            json["notes"] =
                texts_json(receive(the_term().term, std::move(found.portfolios)), request.language);
        }
        json["reports"] = list_of(found.reports, [](const auto& each) {
            return Json{{"checksum", each.first}, {"base64", to_base64(each.second)}};
        });
        return json;
    });
}

/// Gives the table a teacher's whole exercise, or its corrected version.
Result<Json> offer_exercise(Request& request) {
    return exercise_of(request).and_then([](OpenExercise* open) -> Result<Json> {
        const marking::Exercise& exercise = open->exercise;
        if (exercise.is_pupils_copy) {
            return fail(Message("class.pupils_copy"));
        }
        OpenClass& column = the_term().columns[id_in_work_files(exercise)];
        if (column.exercise == nullptr) {
            column = {open, make_classroom(exercise)};
        } else if (column.exercise != open) {
            column = {open, with_exercise(std::move(column.room), exercise)};
        }
        return Json::object();
    });
}

Result<Json> weigh_column(Request& request) {
    const std::string id = request.fields.text("id");
    const std::string text = request.fields.text("text");
    return request.check().and_then([&] { return set_weight(the_term().term, id, text); }).map([] {
        return Json::object();
    });
}

Json cell_json(const marking::TermCell& cell, Language language) {
    return {{"standing", name_of(cell.standing)},
            {"label", summary_of(cell).text(language)},
            {"obstacle", cell.obstacle.text(language)},
            {"cause", cell.cause.text(language)},
            {"caution", cell.caution.text(language)},
            {"points", figure_text(cell.mark.points, language)},
            {"provisional", cell.mark.points && cell.mark.is_provisional},
            {"hints", cell.hints},
            {"model", cell.has_seen_model}};
}

/// For each edition that waits, the portfolios that its code comes from.
Json waiting_json(const Term& term, const TermColumn& column) {
    std::map<int, std::pair<int, std::string>> editions;
    for (std::size_t rank = 0; rank < column.room->rows.size(); ++rank) {
        const Row& cell = column.room->rows[rank];
        if (!cell.is_waiting()) {
            continue;
        }
        auto& [row, authors] = editions[cell.edition];
        row = cell.number;
        for (const marking::Outline& file : files_of(term.roll->rows[rank])) {
            authors +=
                has_code_in(term, file.serial, column.id) ? std::to_string(file.serial) + ' ' : "";
        }
    }
    return list_of(editions, [&column](const auto& each) {
        return Json{{"exercise", class_name_of(column.id)},
                    {"row", each.second.first},
                    {"edition", each.first},
                    {"authors", each.second.second}};
    });
}

Json column_json(const Term& term, const TermColumn& column, Language language) {
    const bool is_missing = column.room == nullptr;
    Json json{{"id", column.id},
              {"exercise", is_missing ? "" : class_name_of(column.id)},
              {"title", title_of(column).text(language)},
              {"weight", column.weight > 0 ? figure_text(column.weight, language) : ""},
              {"out_of", is_missing ? "" : figure_text(column.room->scale.out_of, language)},
              {"waiting", is_missing ? Json::array() : waiting_json(term, column)},
              {"cells", Json::array()},
              {"reports", Json::array()}};
    const std::set<int> copies = is_missing ? std::set<int>() : model_answer_rows(*column.room);
    for (std::size_t rank = 0; rank < term.roll->rows.size(); ++rank) {
        marking::TermCell cell = cell_of(term, column, rank);
        if (cell.caution.key().empty() && copies.contains(term.roll->rows[rank].number)) {
            cell.caution = Message("class.note.model");
        }
        json["cells"].push_back(cell_json(cell, language));
    }
    if (!is_missing) {
        json["reports"] = list_of(reports_in(*column.room), [](const auto& each) {
            return Json{{"serial", each.first}, {"checksum", each.second}};
        });
    }
    return json;
}

Result<Json> give_term_view(Request& request) {
    Term& term = the_term().term;
    update(term);
    Json json{{"advice", texts_json(advice_on(term), request.language)}};
    json["marks"] = list_of(term.roll->rows, [&](const Row& pupil) {
        const marking::Mark mark = term.roll->mark(pupil);
        return Json{
            {"proposed", figure_text(mark.proposed, request.language)},
            {"given", pupil.judgement.mark ? figure_text(mark.points, request.language) : ""},
            {"comment", pupil.judgement.comment}};
    });
    json["columns"] = list_of(term.columns, [&](const TermColumn& column) {
        return column_json(term, column, request.language);
    });
    return json;
}

Result<Json> give_saved_term(Request& /*request*/) {
    Term& term = the_term().term;
    update(term);
    return Json{{"text", save_term(term)}};
}

Result<Json> open_saved_term(Request& request) {
    const std::string text = request.fields.text("text");
    return request.check().and_then([&text] { return open_term(the_term().term, text); }).map([] {
        return Json::object();
    });
}

Result<Json> clear_term(Request& /*request*/) {
    the_term().clear();
    return Json::object();
}

}  // namespace

std::map<int, std::string> reports_in(const Classroom& room) {
    std::map<int, std::string> checksums;
    for (const Row& row : room.rows) {
        for (const marking::Outline* file : all_files_of(row)) {
            if (!file->checksum.empty()) {
                checksums[file->serial] = file->checksum;
            }
        }
    }
    return checksums;
}

OpenClass* class_of_term(const std::string& name) {
    if (name != roll_name && !name.starts_with(class_name_of(""))) {
        return nullptr;
    }
    OpenTerm& open = the_term();
    if (name == roll_name) {
        update(open.term);
        return &open.roll;
    }
    const auto column = open.columns.find(name.substr(class_name_of("").size()));
    return column == open.columns.end() ? nullptr : &column->second;
}

Operations term_operations() {
    return {{"term.add", add_work_files},   {"term.exercise", offer_exercise},
            {"term.weigh", weigh_column},   {"term.view", give_term_view},
            {"term.save", give_saved_term}, {"term.open", open_saved_term},
            {"term.clear", clear_term}};
}

}  // namespace marelle::protocol
