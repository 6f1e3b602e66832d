// All that the teacher's screen shows of one pupil.

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/json_list.hpp"
#include "marking/classroom/same_code.hpp"
#include "marking/classroom/versions.hpp"
#include "marking/classroom/written.hpp"
#include "marking/hand_ins/answers.hpp"
#include "marking/handing_back/sheet.hpp"
#include "marking/report/shown.hpp"
#include "protocol/workshop/classes.hpp"

namespace marelle::protocol {
namespace {

using marking::Classroom;
using marking::Outline;
using marking::Row;

Json pupil_file_json(const Row& row, const Outline& file, Language language) {
    const auto draft = row.drafts.find(file.serial);
    Json json{{"serial", file.serial}, {"path", file.path}, {"original", file.text}};
    json["kind"] = file.is_python && !file.fault ? "python" : file.is_report() ? "report" : "other";
    json["text"] =
        file.data && holds_answers(file) ? answers_text(file).value_or("") : text_of(row, file);
    json["draft"] = draft != row.drafts.end() ? draft->second : text_of(row, file);
    json["fault"] = file.fault ? file.fault->text(language) : "";
    return json;
}

Json moved_json(const Message& what, std::string_view before, std::string_view after,
                Language language) {
    constexpr std::size_t most_lines = 200;
    std::vector<marking::ChangedLine> lines = marking::changed_lines(before, after);
    lines.resize(std::min(lines.size(), most_lines));
    const auto line_json = [](const marking::ChangedLine& line) {
        return Json{{"added", line.is_added}, {"number", line.number}, {"text", line.text}};
    };
    return {{"text", what.text(language)}, {"lines", list_of(lines, line_json)}};
}

/// What moved from that version to the one that is marked.
Json version_json(const Classroom& room, const Row& row, const marking::Version& version,
                  Language language) {
    std::vector<const Outline*> gone = files_not_in(version.files, files_of(row));
    Json moved = Json::array();
    for (const Outline* file : files_not_in(files_of(row), version.files)) {
        auto old = std::find_if(gone.begin(), gone.end(),
                                [file](const Outline* each) { return each->path == file->path; });
        if (old == gone.end() && file->is_solution()) {
            old = std::find_if(gone.begin(), gone.end(),
                               [](const Outline* each) { return each->is_solution(); });
        }
        if (old == gone.end()) {
            moved.push_back(moved_json(Message("class.pupil.moved.added").with("file", file->path),
                                       "", "", language));
        } else {
            moved.push_back(
                moved_json(Message("class.pupil.moved.changed").with("file", (*old)->path),
                           text_of(row, **old), text_of(row, *file), language));
            gone.erase(old);
        }
    }
    for (const Outline* file : gone) {
        moved.push_back(moved_json(Message("class.pupil.moved.removed").with("file", file->path),
                                   "", "", language));
    }
    const auto& mark = version.mark;
    return {{"mark", mark ? figure_text(mark->brought_to(room.scale.out_of), language) : ""},
            {"moved", std::move(moved)}};
}

Json pupil_json(const Classroom& room, const Row& row, Language language) {
    const marking::Mark mark = room.mark(row);
    const marking::Judgement& judgement = row.judgement;
    Json json{{"marked", row.report ? row.report->path : row.chosen},
              {"proposed", figure_text(mark.proposed, language)},
              {"given", judgement.mark ? figure_text(mark.points, language) : ""},
              {"comment", judgement.comment},
              {"outdated", outdated_figures(room, row)},
              {"same_as", same_as(room, row)},
              {"scores", Json::array()}};
    json["files"] = list_of(
        files_of(row), [&](const Outline& file) { return pupil_file_json(row, file, language); });
    json["earlier"] = list_of(row.earlier, [&](const marking::Version& version) {
        return version_json(room, row, version, language);
    });
    for (std::size_t rank = 0; rank < mark.scores.size(); ++rank) {
        const marking::Criterion& criterion = room.scale.criteria[rank];
        const marking::Mark::Score& score = mark.scores[rank];
        const auto written =
            written_for(room, row, criterion, language).value_or(marking::Written());
        json["scores"].push_back(
            {{"question", written.question},
             {"answer", written.answer},
             {"proposed", figure_text(score.proposed, language)},
             {"given",
              judgement.figures.contains(criterion.key) ? figure_text(score.points, language) : ""},
             {"grounds", row.report ? grounds_for(criterion, *row.report).text(language) : ""}});
    }
    if (row.report) {
        json["report"] = page_report_json(*room.exercise, report_of(room, row), language);
    }
    return json;
}

}  // namespace

Result<Json> give_pupil(Request& request) {
    return class_of(request).and_then([&request](OpenClass* open) {
        return row_at(request, *open).map([&](const Row* row) {
            return pupil_json(open->room, *row, request.language);
        });
    });
}

}  // namespace marelle::protocol
