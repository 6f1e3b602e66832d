#include "protocol/workshop/classes.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <nlohmann/json.hpp>
#include <span>
#include <utility>

#include "base/base64.hpp"
#include "base/json_list.hpp"
#include "front/json.hpp"
#include "marking/classroom/arrivals.hpp"
#include "marking/classroom/class_list.hpp"
#include "marking/classroom/correction.hpp"
#include "marking/classroom/mismatch.hpp"
#include "marking/classroom/saved.hpp"
#include "marking/handing_back/worksheet.hpp"
#include "marking/term/one_exercise.hpp"
#include "sheets/worksheet.hpp"

namespace marelle::protocol {
namespace {

using marking::Classroom;
using marking::Row;

/// That of the request's exercise, if a class may be marked with it.
Result<OpenClass*> class_to_mark(Request& request) {
    return class_of(request).and_then([](OpenClass* open) -> Result<OpenClass*> {
        if (open->room.exercise->is_pupils_copy) {
            return fail(Message("class.pupils_copy"));
        }
        return open;
    });
}

/// The page keeps the PDFs, so it gets those that the class took out of work files.
Json unfolded_reports_json(const Classroom& room, const marking::WorkFiles& taken) {
    Json reports = Json::array();
    for (const auto& [serial, checksum] : reports_in(room)) {
        if (const auto found = taken.reports.find(checksum); found != taken.reports.end()) {
            reports.push_back({{"serial", serial}, {"base64", to_base64(found->second)}});
        }
    }
    return reports;
}

Result<Json> add_hand_ins(Request& request) {
    const std::string name = request.fields.text("name");
    std::vector<marking::Entry> entries = entries_of(request);
    return class_to_mark(request).and_then([&](OpenClass* open) -> Result<Json> {
        Classroom& room = open->room;
        const marking::WorkFiles taken = take_work_files(name, entries);
        marking::Sharing sharing = find_other_hand_ins(*room.exercise, name, entries, taken);
        const int count = add_portfolios(sharing, *room.exercise, taken.portfolios,
                                         static_cast<int>(entries.size()));
        if (sharing.works.empty() && (sharing.left_out.empty() || room.rows.empty())) {
            return fail(taken.portfolios.empty() ? Message("marking.nothing")
                                                 : sharing.notes.back());
        }
        const auto mismatch = mismatch_of(*room.exercise, sharing.works);
        Classroom before = room;
        const marking::Arrival arrival = receive(room, std::move(sharing), name, count);
        Json json{{"first", before.counter},
                  {"has_news", arrival.has_news},
                  {"notes", texts_json(arrival.notes, request.language)}};
        json["serials"] = list_of(std::span(room.receipts).subspan(before.receipts.size()),
                                  [](const marking::Receipt& each) { return each.serial; });
        json["unfolded"] = unfolded_reports_json(room, taken);
        if (mismatch && arrival.has_news) {
            json["mismatch"] = {{"text", mismatch->text.text(request.language)},
                                {"likelier", mismatch->likelier}};
        }
        if (arrival.has_news) {
            match_class_list(room);
            open->history.remember(std::move(before));
        }
        return json;
    });
}

Result<Json> fill_in(OpenClass& open, const std::string& bytes, Language language) {
    const std::vector<Row>& rows = open.room.rows;
    if (rows.empty() || std::any_of(rows.begin(), rows.end(), std::mem_fn(&Row::is_waiting))) {
        return fail(Message("class.worksheet.early"));
    }
    return fill_worksheet(open.room, bytes).map([language](const marking::FilledWorksheet& sheet) {
        return Json{{"notes", texts_json(sheet.notes, language)}, {"worksheet", sheet.text}};
    });
}

Result<Json> take_table(Request& request) {
    const std::string bytes = request.content();
    return class_of(request).and_then([&](OpenClass* open) {
        if (marking::is_worksheet(bytes)) {
            return fill_in(*open, bytes, request.language);
        }
        return sheets::read_names(bytes).map([&](const sheets::ClassList& list) {
            open->history.remember(open->room);
            set_class_list(open->room, list.names);
            std::vector<Error> notes = list.warnings;
            notes.insert(notes.begin(), {summary_of(list)});
            return Json{{"notes", warnings_json(notes, request.language)}};
        });
    });
}

Result<Json> begin_row(Request& request) {
    return class_to_mark(request).and_then([&](OpenClass* open) -> Result<Json> {
        if (!request.fields.has("row")) {
            return begin_batch(*open->exercise, {});
        }
        return row_at(request, *open).map([open](const Row* row) {
            return begin_batch(
                *open->exercise,
                {row->work ? hand_in_of(*row) : marking::hand_in_of(marking::Submission())});
        });
    });
}

Result<Json> finish_row(Request& request) {
    const int edition = request.fields.integer("edition", 0, largest_number);
    return class_of(request).and_then([&](OpenClass* open) {
        return finished_report(request, *open->exercise).map([&](const marking::Report& report) {
            take_report(open->room, edition, report);
            open->history.for_each([&](Classroom& state) { take_report(state, edition, report); });
            return Json::object();
        });
    });
}

Result<Json> open_saved(Request& request) {
    JsonFields& fields = request.fields;
    const std::string text = fields.text("text");
    std::map<int, std::string> checksums;
    for (int rank = fields.has("checksums") ? fields.length("checksums") : 0; rank-- > 0;) {
        const std::string at = "checksums/" + std::to_string(rank) + '/';
        checksums[fields.integer(at + "serial", 0, largest_number)] = fields.text(at + "checksum");
    }
    return class_of(request).and_then([&](OpenClass* open) {
        return open_marking(*open->room.exercise, text, checksums).map([open](Classroom room) {
            *open = {open->exercise, std::move(room)};
            return Json::object();
        });
    });
}

/// Moves the class of the exercise `from` to its corrected version.
Result<Json> carry_class(Request& request) {
    return class_of(request, "from").and_then([&request](OpenClass* from) {
        return class_to_mark(request).map([from](OpenClass* to) {
            if (to != from) {
                OpenClass old = std::exchange(
                    *from, {from->exercise, make_classroom(from->exercise->exercise)});
                *to = {to->exercise, with_exercise(std::move(old.room), to->exercise->exercise)};
            }
            return Json::object();
        });
    });
}

std::map<const OpenExercise*, OpenClass>& open_classes() {
    static std::map<const OpenExercise*, OpenClass> classes;
    return classes;
}

}  // namespace

const OpenClass* class_open_for(const OpenExercise& exercise) {
    const auto found = open_classes().find(&exercise);
    return found == open_classes().end() ? nullptr : &found->second;
}

Result<OpenClass*> class_of(Request& request, std::string_view path) {
    if (OpenClass* open = class_of_term(request.fields.text(path))) {
        return request.check().map([open] { return open; });
    }
    return exercise_of(request, path).map([](OpenExercise* open) {
        if (!open_classes().contains(open)) {
            open_classes()[open] = {open, make_classroom(open->exercise)};
        }
        return &open_classes()[open];
    });
}

Result<Row*> row_at(Request& request, OpenClass& open, std::string_view path) {
    Row* row = open.room.find(request.fields.integer(path, 0, largest_number));
    if (row == nullptr) {
        request.fields.blame(path);
    }
    return request.check().map([row] { return row; });
}

Operations class_operations() {
    return {{"class.add", add_hand_ins},    {"class.table", take_table},
            {"class.change", change_class}, {"class.begin", begin_row},
            {"class.finish", finish_row},   {"class.open", open_saved},
            {"class.carry", carry_class}};
}

}  // namespace marelle::protocol
