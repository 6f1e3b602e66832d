#include "base/unicode.hpp"
#include "marking/report/report.hpp"
#include "marking/report/spreadsheet.hpp"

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
    sheet.end_row();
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
    sheet.end_row();
}

}  // namespace

std::string to_csv(const Exercise& exercise, std::span<const Report> reports, Language language) {
    Spreadsheet sheet(language);
    add_headings(sheet, exercise);
    for (const Report& report : reports) {
        add_pupil(sheet, exercise, report);
    }
    return sheet.text();
}

bool is_table_of_marks(std::string_view start) {
    // A spreadsheet that saves it again may change its encoding, its quotes and its separator.
    const std::string first_line = to_utf8(start.substr(0, start.find('\n')));
    const auto has_heading = [&first_line](const char* key, Language language) {
        return first_line.find(Message(key).text(language)) != std::string::npos;
    };
    const auto is_in = [&has_heading](Language language) {
        return has_heading("marking.column.pupil", language) &&
               has_heading("marking.column.right", language);
    };
    return is_in(Language::english) || is_in(Language::french);
}

}  // namespace marelle::marking
