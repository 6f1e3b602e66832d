#include <nlohmann/json.hpp>

#include "base/json_list.hpp"
#include "front/json.hpp"
#include "marking/classroom/overview.hpp"
#include "marking/classroom/same_code.hpp"
#include "marking/classroom/saved.hpp"
#include "marking/handing_back/csv.hpp"
#include "marking/handing_back/sheet.hpp"
#include "protocol/workshop/classes.hpp"

namespace marelle::protocol {
namespace {

using marking::Classroom;
using marking::Points;
using marking::Row;

/// As the teacher would type it; empty for none.
std::string figure_text(std::optional<Points> points, Language language) {
    return points ? marking::points_text(*points, language == Language::french) : "";
}

Json notes_json(const Row& row, const marking::Mark& mark, Language language) {
    std::vector<Message> notes = row.notes;
    if (row.report && row.saved_mark && mark.points != row.saved_mark) {
        notes.push_back(
            Message("class.note.changed").with("mark", figure_text(row.saved_mark, language)));
    }
    if (row.report && !row.report->passed_over.empty()) {
        notes.push_back(Message("class.note.versions")
                            .with("file", row.report->path)
                            .with("count", std::ssize(row.report->passed_over) + 1));
    }
    if (!row.mended.empty()) {
        notes.emplace_back("class.note.mended");
    }
    return texts_json(notes, language);
}

Json line_json(const Classroom& room, const Row& row, Language language) {
    const marking::Mark mark = room.mark(row);
    Json json{{"row", row.number},
              {"edition", row.edition},
              {"name", row.name},
              {"status", row.report ? name_of(row.report->status)
                         : row.work ? "waiting"
                                    : "absent"},
              {"label", label_of(row).text(language)},
              {"points", figure_text(mark.points, language)},
              {"provisional", mark.is_provisional},
              {"has_comment", !row.judgement.comment.empty()},
              {"notes", notes_json(row, mark, language)},
              {"verdicts", Json::array()}};
    if (row.report && was_run(*row.report)) {
        json["verdicts"] = list_of(row.report->functions, [](const marking::FunctionReport& each) {
            return name_of(each.verdict);
        });
    } else if (row.report && row.report->error) {
        json["label"] = row.report->error->text(language);
    }
    json["has_report"] = row.report && row.report->has_report;
    json["scores"] = list_of(mark.scores, [language](const marking::Mark::Score& score) {
        return figure_text(score.points, language);
    });
    return json;
}

Result<Json> give_view(Request& request) {
    return class_of(request).map([language = request.language](const OpenClass* open) {
        const Classroom& room = open->room;
        Json json{{"can_undo", open->before.has_value()},
                  {"notes", texts_json(room.notes, language)}};
        json["rows"] =
            list_of(room.rows, [&](const Row& row) { return line_json(room, row, language); });
        json["strays"] = list_of(room.strays, [](const marking::Outline& file) {
            return Json{{"serial", file.serial}, {"path", file.path}};
        });
        Points total = 0;
        json["criteria"] = list_of(room.scale.criteria, [&](const marking::Criterion& each) {
            total += each.points;
            return Json{{"key", each.key},
                        {"title", each.title().text(language)},
                        {"worth", figure_text(each.points, language)},
                        {"by_hand", each.is_by_hand()}};
        });
        json["total"] = figure_text(total, language);
        json["out_of"] = figure_text(room.scale.out_of, language);
        return json;
    });
}

Json file_json(const Row& row, const marking::Outline& file, Language language) {
    const auto mended = row.mended.find(file.path);
    Json json{{"serial", file.serial}, {"path", file.path}, {"original", file.text}};
    json["kind"] = file.is_python && !file.fault ? "python" : file.is_report() ? "report" : "other";
    json["text"] = mended != row.mended.end() ? mended->second : file.text;
    json["fault"] = file.fault ? file.fault->text(language) : "";
    return json;
}

Json pupil_json(const Classroom& room, const Row& row, Language language) {
    const marking::Mark mark = room.mark(row);
    const marking::Judgement& judgement = row.judgement;
    Json json{{"marked", row.report ? row.report->path : row.chosen},
              {"proposed", figure_text(mark.proposed, language)},
              {"given", figure_text(judgement.mark, language)},
              {"comment", judgement.comment},
              {"same_as", same_as(room, row)},
              {"scores", Json::array()}};
    json["files"] =
        list_of(row.work ? row.work->files : marking::Outlines(),
                [&](const marking::Outline& file) { return file_json(row, file, language); });
    for (std::size_t rank = 0; rank < mark.scores.size(); ++rank) {
        const marking::Criterion& criterion = room.scale.criteria[rank];
        const marking::Mark::Score& score = mark.scores[rank];
        json["scores"].push_back(
            {{"proposed", figure_text(score.proposed, language)},
             {"given",
              judgement.figures.contains(criterion.key) ? figure_text(score.points, language) : ""},
             {"grounds", row.report ? grounds_for(criterion, *row.report).text(language) : ""}});
    }
    if (row.report) {
        json["report"] = report_json(*room.exercise, report_of(room, row), language);
    }
    return json;
}

Result<Json> give_pupil(Request& request) {
    return class_of(request).and_then([&request](OpenClass* open) {
        return row_at(request, *open).map([&](const Row* row) {
            return pupil_json(open->room, *row, request.language);
        });
    });
}

Result<Json> give_overview(Request& request) {
    return class_of(request).map([language = request.language](const OpenClass* open) {
        const Classroom& room = open->room;
        const marking::Overview overview = overview_of(room);
        Json json{{"marked", overview.marked},
                  {"right", overview.right},
                  {"mean", figure_text(overview.mean, language)},
                  {"median", figure_text(overview.median, language)}};
        json["faults"] = list_of(overview.faults, [&](const marking::CommonFault& fault) {
            return Json{{"pupils", fault.pupils},
                        {"name", fault.function.name},
                        {"result", function_json(*room.exercise, fault.function, language)}};
        });
        json["missed"] = list_of(overview.missed, [&](const marking::MissedBug& bug) {
            return Json{{"pupils", bug.pupils}, {"text", bug.nudge.text(language)}};
        });
        json["same"] = list_of(same_code_groups(room), [](const std::vector<const Row*>& group) {
            return list_of(group, [](const Row* row) { return row->number; });
        });
        return json;
    });
}

Result<Json> give_class_csv(Request& request) {
    const auto style =
        request.option("commas") ? marking::CsvStyle::commas : marking::CsvStyle::semicolons;
    return class_of(request).map([&](const OpenClass* open) {
        return Json{{"text", to_csv(open->room, request.language, style)}};
    });
}

Result<Json> give_sheets(Request& request) {
    return class_of(request).map([&request](const OpenClass* open) {
        const std::vector<Row>& rows = open->room.rows;
        std::vector<Message> strangers;
        for (const Row& row : rows) {
            if (row.participant.empty()) {
                strangers.push_back(verbatim(row.name));
            }
        }
        const bool is_mixed = !strangers.empty() && strangers.size() < rows.size();
        return Json{
            {"files", files_json(sheet_files(open->room, request.language))},
            {"note",
             is_mixed
                 ? Message("class.sheets.strangers").with("names", strangers).text(request.language)
                 : ""}};
    });
}

/// One pupil's sheet, or those of all who have something to read on theirs.
Result<Json> give_printout(Request& request) {
    const int only = request.fields.has("row") ? request.fields.integer("row", 0, 1 << 30) : 0;
    return class_of(request).map([&](const OpenClass* open) {
        std::vector<const Row*> rows;
        for (const Row& row : open->room.rows) {
            if (only == 0 ? row.work || !row.judgement.empty() : row.number == only) {
                rows.push_back(&row);
            }
        }
        return Json{{"html", sheets_html(open->room, rows, request.language)}};
    });
}

Result<Json> give_saved(Request& request) {
    return class_of(request).map([](const OpenClass* open) {
        return Json{{"text", save_marking(open->room)}};
    });
}

}  // namespace

Operations class_view_operations() {
    return {{"class.view", give_view},         {"class.pupil", give_pupil},
            {"class.overview", give_overview}, {"class.csv", give_class_csv},
            {"class.sheets", give_sheets},     {"class.print", give_printout},
            {"class.save", give_saved}};
}

}  // namespace marelle::protocol
