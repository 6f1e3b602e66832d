#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "base/json_list.hpp"
#include "front/json.hpp"
#include "marking/classroom/overview.hpp"
#include "marking/classroom/projection.hpp"
#include "marking/classroom/same_code.hpp"
#include "marking/classroom/saved.hpp"
#include "marking/classroom/versions.hpp"
#include "marking/handing_back/csv.hpp"
#include "marking/handing_back/sheet.hpp"
#include "marking/handing_back/worksheet.hpp"
#include "marking/term/outputs.hpp"
#include "protocol/workshop/classes.hpp"

namespace marelle::protocol {
namespace {

using marking::Classroom;
using marking::Points;
using marking::Row;

/// What the last change of version did to the row.
void add_version_notes(std::vector<Message>& notes, const Classroom& room, const Row& row) {
    const marking::Version& before = row.earlier.back();
    std::vector<Message> names;
    for (const marking::Outline* file : files_not_in(files_of(row), before.files)) {
        names.push_back(verbatim(file->path));
    }
    if (!names.empty()) {
        notes.push_back(Message("class.note.replaced").with("files", std::move(names)));
    }
    if (before.mark && row.report) {
        const Points points = before.mark->brought_to(room.scale.out_of);
        if (points != room.mark(row).proposed) {
            notes.push_back(
                Message("class.note.worth").with("mark", marking::points_message(points)));
        }
    }
}

bool has_text_in(const std::map<int, std::string>& texts, const marking::Outlines& files) {
    return std::any_of(files.begin(), files.end(), [&texts](const marking::Outline& file) {
        return texts.contains(file.serial);
    });
}

Json notes_json(const Classroom& room, const Row& row, Language language) {
    std::vector<Message> notes = row.notes;
    if (room.has_list() && !row.is_listed) {
        notes.emplace_back(SentenceKey("class.note.unlisted"));
    }
    if (is_model_answer(room, row)) {
        notes.emplace_back(SentenceKey("class.note.model"));
    }
    if (!row.earlier.empty()) {
        add_version_notes(notes, room, row);
    }
    if (row.report && row.saved_mark && room.mark(row).points != row.saved_mark) {
        notes.push_back(
            Message("class.note.changed").with("mark", figure_text(row.saved_mark, language)));
    }
    if (row.report && !row.report->passed_over.empty()) {
        notes.push_back(Message("class.note.versions")
                            .with("file", row.report->path)
                            .with("count", std::ssize(row.report->passed_over) + 1));
    }
    if (has_text_in(row.mended, files_of(row))) {
        notes.emplace_back(SentenceKey("class.note.mended"));
    } else if (!row.earlier.empty() && has_text_in(row.mended, row.earlier.back().files)) {
        notes.emplace_back(SentenceKey("class.note.mended_before"));
    }
    if (has_text_in(row.drafts, files_of(row))) {
        notes.emplace_back(SentenceKey("class.note.draft"));
    }
    if (!outdated_figures(room, row).empty()) {
        notes.emplace_back(SentenceKey("class.note.outdated"));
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
              {"provisional", mark.points && mark.is_provisional},
              {"held_back", mark.is_held_back},
              {"has_comment", !row.judgement.comment.empty()},
              {"is_judged", !row.judgement.empty()},
              {"notes", notes_json(room, row, language)},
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
        Json json{{"can_undo", open->history.can_undo()},
                  {"can_redo", open->history.can_redo()},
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

Result<Json> give_overview(Request& request) {
    return class_of(request).map([language = request.language](const OpenClass* open) {
        const Classroom& room = open->room;
        const marking::Overview overview = overview_of(room);
        Json json{{"marked", overview.marked},
                  {"right", overview.right},
                  {"mean", figure_text(overview.mean, language)},
                  {"median", figure_text(overview.median, language)}};
        const marking::Projector projector(*room.exercise);
        json["faults"] = list_of(overview.faults, [&](const marking::CommonFault& fault) {
            const marking::FunctionReport shown = projector.project(fault.function);
            return Json{{"pupils", fault.pupils},
                        {"name", fault.function.name},
                        {"result", function_json(*room.exercise, shown, language)}};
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
        return Json{{"text", open->term != nullptr ? to_csv(*open->term, request.language, style)
                                                   : to_csv(open->room, request.language, style)}};
    });
}

marking::ArticleWriter articles_for(const OpenClass& open) {
    return open.term != nullptr ? articles_of(*open.term) : marking::sheet_article;
}

Result<Json> give_sheets(Request& request) {
    return class_of(request).map([&request](const OpenClass* open) {
        const std::vector<Message> strangers = strangers_to_moodle(open->room);
        return Json{
            {"files", files_json(sheet_files(open->room, request.language, articles_for(*open)))},
            {"note",
             !strangers.empty()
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
        return Json{{"html", sheets_html(open->room, rows, request.language, articles_for(*open))}};
    });
}

Result<Json> give_saved(Request& request) {
    return class_of(request).map([](const OpenClass* open) {
        std::map<int, std::string> paths;
        for (const Row& row : open->room.rows) {
            for (const marking::Outline* file : all_files_of(row)) {
                paths.emplace(file->serial, file->path);
            }
        }
        for (const marking::Outline& file : open->room.strays) {
            paths.emplace(file.serial, file.path);
        }
        const auto file_json = [](const auto& each) {
            return Json{{"serial", each.first}, {"path", each.second}};
        };
        return Json{{"text", save_marking(open->room)}, {"files", list_of(paths, file_json)}};
    });
}

/// For each pupil who handed something in, the version that was marked.
Result<Json> give_programs(Request& request) {
    return class_of(request).map([language = request.language](const OpenClass* open) {
        Json programs = Json::array();
        for (const Row& row : open->room.rows) {
            if (row.work) {
                const marking::HandIn hand_in = marked_hand_in_of(row);
                programs.push_back({{"pupil", row.name}, {"sources", files_json(hand_in.sources)}});
                if (hand_in.fault) {
                    programs.back()["fault"] = hand_in.fault->text(language);
                }
            }
        }
        return Json{{"programs", std::move(programs)}};
    });
}

}  // namespace

std::string figure_text(std::optional<Points> points, Language language) {
    return points ? marking::points_text(*points, language == Language::french) : "";
}

Operations class_view_operations() {
    return {{"class.view", give_view},         {"class.pupil", give_pupil},
            {"class.overview", give_overview}, {"class.csv", give_class_csv},
            {"class.sheets", give_sheets},     {"class.print", give_printout},
            {"class.save", give_saved},        {"class.programs", give_programs},
            {"class.game", give_pupils_game}};
}

}  // namespace marelle::protocol
