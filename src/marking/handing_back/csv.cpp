#include "marking/handing_back/csv.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "marking/classroom/same_code.hpp"

namespace marelle::marking {
namespace {

void add_headings(Spreadsheet& sheet, const Exercise& exercise) {
    sheet.add(Message("marking.column.pupil"));
    sheet.add(Message("marking.column.status"));
    sheet.add(Message("marking.column.right"));
    for (const std::string& function : exercise.function_names()) {
        sheet.add(function);
    }
    sheet.add(Message("marking.column.docstrings"));
    sheet.add(Message("marking.column.comments"));
    for (const std::string& function : exercise.function_names()) {
        sheet.add(Message("marking.column.assertions_of").with("name", function));
    }
    if (!exercise.window.empty()) {
        sheet.add(Message("marking.column.interface"));
    }
    sheet.add(Message("marking.column.report"));
    sheet.add(Message("marking.column.file"));
    sheet.add(Message("marking.column.remarks"));
    if (!exercise.bugs.empty()) {
        sheet.add(Message("marking.column.caught").with("total", std::ssize(exercise.bugs)));
    }
}

void add_pupil(Spreadsheet& sheet, const Exercise& exercise, const Report& report) {
    const bool is_counted = was_run(report);
    sheet.add(report.pupil);
    sheet.add(label_of(report));
    sheet.add_count(count_right(report), is_counted);
    int docstrings = 0;
    for (const FunctionReport& function : report.functions) {
        sheet.add(label_of(function.verdict));
        docstrings += function.counts.docstring ? 1 : 0;
    }
    sheet.add_count(docstrings, is_counted);
    sheet.add_count(report.comments, is_counted);
    for (const FunctionReport& function : report.functions) {
        sheet.add_count(function.counts.assertions, is_counted);
    }
    if (!exercise.window.empty()) {
        sheet.add_answer(report.has_interface);
    }
    sheet.add_answer(report.has_report);
    sheet.add(report.file);
    sheet.add(Message("verbatim").with("text", remarks_on(report), "list.sentences"));
    if (!exercise.bugs.empty()) {
        sheet.add_count(report.own_tests.value_or(OwnTests()).caught(),
                        report.own_tests.has_value());
    }
}

/// These come last, so that the columns before them stay where users' formulas look for them.
void add_mark_headings(Spreadsheet& sheet, const Scale& scale, Language language) {
    for (const Criterion& criterion : scale.criteria) {
        sheet.add(Message("class.column.points").with("title", criterion.title()));
    }
    sheet.add(Message("class.column.mark")
                  .with("total", points_text(scale.out_of, language == Language::french)));
    sheet.add(Message("class.column.comment"));
    sheet.add(Message("class.column.same"));
    sheet.add(Message("class.column.provisional"));
}

void add_mark(Spreadsheet& sheet, const Classroom& room, const Row& row) {
    const auto add_points = [&sheet](std::optional<Points> points) {
        sheet.add_number(points ? points_text(*points, false) : "");
    };
    const Mark mark = room.mark(row);
    for (const Mark::Score& score : mark.scores) {
        add_points(score.points);
    }
    add_points(mark.points);
    sheet.add(replace_all(row.judgement.comment, "\n", " "));
    std::string names;
    for (const std::string& name : same_as(room, row)) {
        names += (names.empty() ? "" : ", ") + name;
    }
    sheet.add(names);
    sheet.add_answer(mark.is_provisional);
}

}  // namespace

std::string to_csv(const Classroom& room, Language language, CsvStyle style) {
    Spreadsheet sheet(language, style);
    add_headings(sheet, *room.exercise);
    add_mark_headings(sheet, room.scale, language);
    if (room.has_list()) {
        sheet.add(Message("class.column.listed"));
    }
    sheet.end_row();
    for (const Row& row : room.rows) {
        add_pupil(sheet, *room.exercise, report_of(room, row));
        add_mark(sheet, room, row);
        if (room.has_list()) {
            sheet.add_answer(row.is_listed);
        }
        sheet.end_row();
    }
    return sheet.text();
}

bool is_table_of_marks(std::string_view start) {
    // A spreadsheet that saves it again may change its encoding, its quotes and its separator.
    const std::string first_line = to_utf8(start.substr(0, start.find('\n')));
    const auto has_heading = [&first_line](SentenceKey key, Language language) {
        return first_line.find(Message(key).text(language)) != std::string::npos;
    };
    const auto is_in = [&has_heading](Language language) {
        return has_heading("marking.column.pupil", language) &&
               has_heading("marking.column.right", language);
    };
    return is_in(Language::english) || is_in(Language::french);
}

}  // namespace marelle::marking
