#include "protocol/workshop/classes.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "front/json.hpp"
#include "marking/classroom/class_list.hpp"
#include "marking/classroom/edits.hpp"
#include "marking/classroom/mismatch.hpp"
#include "marking/classroom/saved.hpp"
#include "marking/handing_back/worksheet.hpp"
#include "sheets/worksheet.hpp"

namespace marelle::protocol {
namespace {

using marking::Classroom;
using marking::Row;

constexpr int largest_row = 1 << 30;

Json nothing_to_say() {
    return Json::object();
}

Result<Json> add_hand_ins(Request& request) {
    const std::string name = request.fields.text("name");
    const std::vector<marking::Entry> entries = entries_of(request);
    return class_of(request).and_then([&](OpenClass* open) -> Result<Json> {
        Classroom& room = open->room;
        marking::Sharing sharing = find_hand_ins(*room.exercise, name, entries);
        if (sharing.works.empty() && (sharing.left_out.empty() || room.rows.empty())) {
            return fail(Message("marking.nothing"));
        }
        Json json{{"first", room.counter}};
        if (const auto mismatch = mismatch_of(*room.exercise, sharing.works)) {
            json["mismatch"] = {{"text", mismatch->text.text(request.language)},
                                {"likelier", mismatch->likelier}};
        }
        open->before = room;
        settle(sharing, name, room.counter);
        room.counter += static_cast<int>(entries.size());
        add_works(room, std::move(sharing), true);
        match_class_list(room);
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
            open->before = open->room;
            set_class_list(open->room, list.names);
            std::vector<Error> notes = list.warnings;
            notes.insert(notes.begin(), {summary_of(list)});
            return Json{{"notes", warnings_json(notes, request.language)}};
        });
    });
}

Result<void> change_row(Request& request, OpenClass& open, Row& row, const std::string& change) {
    JsonFields& fields = request.fields;
    Classroom& room = open.room;
    const std::string text = fields.has("text") ? fields.text("text") : "";
    const std::string key = fields.has("key") ? fields.text("key") : "";
    if (change == "rename") {
        return rename_row(room, row, text);
    }
    if (change == "merge") {
        return row_at(request, open, "into").map([&](Row* into) { merge_rows(room, row, *into); });
    }
    if (change == "split") {
        const std::vector<std::string> paths = texts_at(request, "paths");
        return request.check().and_then([&] { return split_row(room, row, text, paths); });
    }
    if (change == "mend") {
        return mend_file(room, row, key, text);
    }
    if (change == "figure") {
        return set_figure(room, row, key, text);
    }
    if (change == "comment") {
        row.judgement.comment = text;
    } else if (change == "choose") {
        choose_file(room, row, key);
    } else if (change == "give") {
        give_stray(room, row, fields.integer("serial", 0, largest_row));
    } else if (change == "spread") {
        spread_row(room, row);
    } else if (change == "remove") {
        remove_row(room, row);
    } else {
        fields.blame("change");
    }
    return request.check();
}

Result<void> change_whole(Request& request, OpenClass& open, const std::string& change) {
    JsonFields& fields = request.fields;
    Classroom& room = open.room;
    const std::string text = fields.has("text") ? fields.text("text") : "";
    const std::string key = fields.has("key") ? fields.text("key") : "";
    // Numbers are never given twice, since the page may still hold some.
    const int counter = room.counter;
    if (change == "worth") {
        return set_worth(room, key, text);
    }
    if (change == "add_criterion") {
        return add_criterion(room, text, fields.text("worth"));
    }
    if (change == "remove_criterion") {
        remove_criterion(room, key);
    } else if (change == "clear") {
        room = make_classroom(*room.exercise);
    } else if (change == "undo" && open.before) {
        room = *open.before;
    } else {
        fields.blame("change");
    }
    room.counter = counter;
    return request.check();
}

Result<Json> change_class(Request& request) {
    const std::string change = request.fields.text("change");
    return class_of(request).and_then([&](OpenClass* open) {
        const bool is_undoable =
            is_among(change, "rename merge split give spread remove remove_criterion");
        std::optional<Classroom> before = is_undoable ? std::optional(open->room) : std::nullopt;
        const auto in_row = [&](Row* row) { return change_row(request, *open, *row, change); };
        return (request.fields.has("row") ? row_at(request, *open).and_then(in_row)
                                          : change_whole(request, *open, change))
            .map([&] {
                open->before = std::move(before);
                return nothing_to_say();
            });
    });
}

Result<Json> begin_row(Request& request) {
    return class_of(request).and_then([&](OpenClass* open) {
        return row_at(request, *open).map([open](const Row* row) {
            return begin_work(
                *open->exercise,
                {row->work ? hand_in_of(*row) : marking::hand_in_of(marking::Submission())});
        });
    });
}

Result<Json> finish_row(Request& request) {
    const int edition = request.fields.integer("edition", 0, largest_row);
    return class_of(request).and_then([&](OpenClass* open) {
        return finished_report(request, *open->exercise).map([&](const marking::Report& report) {
            take_report(open->room, edition, report);
            if (open->before) {
                take_report(*open->before, edition, report);
            }
            return nothing_to_say();
        });
    });
}

Result<Json> open_saved(Request& request) {
    const std::string text = request.fields.text("text");
    return class_of(request).and_then([&](OpenClass* open) {
        return open_marking(*open->room.exercise, text).map([open](Classroom room) {
            open->room = std::move(room);
            open->before.reset();
            return nothing_to_say();
        });
    });
}

}  // namespace

Result<OpenClass*> class_of(Request& request) {
    static std::map<const OpenExercise*, OpenClass> classes;
    return exercise_of(request).map([](OpenExercise* open) {
        if (!classes.contains(open)) {
            classes[open] = {open, make_classroom(open->exercise)};
        }
        return &classes[open];
    });
}

Result<Row*> row_at(Request& request, OpenClass& open, std::string_view path) {
    Row* row = open.room.find(request.fields.integer(path, 0, largest_row));
    if (row == nullptr) {
        request.fields.blame(path);
    }
    return request.check().map([row] { return row; });
}

Operations class_operations() {
    return {{"class.add", add_hand_ins},    {"class.table", take_table},
            {"class.change", change_class}, {"class.begin", begin_row},
            {"class.finish", finish_row},   {"class.open", open_saved}};
}

}  // namespace marelle::protocol
