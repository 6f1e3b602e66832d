#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "marking/hand_ins/names.hpp"
#include "marking/report/report.hpp"

namespace marelle::marking {
namespace {

/// True for a word that a spreadsheet accepts in a number or a date.
bool may_be_in_a_date(const std::string& word) {
    constexpr std::string_view words =
        "janvier février fevrier mars avril mai juin juillet août aout septembre octobre novembre "
        "décembre decembre janv fév févr fev fevr avr juil sept déc january february march april "
        "may june july august september october november december jan feb mar apr jun jul aug sep "
        "oct nov dec e er am pm €";
    return is_digit(word.front()) || is_among(word, words);
}

/// True for a name such as `007`, `3-12`, `Mars 12` or `Vrai`, which would not stay text.
bool looks_like_a_value(std::string_view text) {
    const std::vector<std::string> words = name_words(text);
    return is_among(lower_case(text), "vrai faux true false") ||
           (has_any(text, "0123456789") &&
            std::all_of(words.begin(), words.end(), may_be_in_a_date));
}

/// A cell that a spreadsheet keeps as text. An apostrophe goes before what would start a formula,
/// here or after a separator that another locale would split at, and before what looks like a
/// value.
std::string text_cell(std::string_view text) {
    std::string cell = "\"";
    if (looks_like_a_value(text) && !made_of(trim(text).substr(0, 1), "=+-@")) {
        cell += '\'';
    }
    bool at_start = true;
    char previous = ';';
    for (const char character : printable(text)) {
        const bool starts_formula = contains("=+-@", character);
        if (starts_formula && (at_start || previous == ',' || previous == ';')) {
            cell += '\'';
        }
        cell += character == '"' ? "\"\"" : std::string(1, character);
        at_start = at_start && character == ' ';
        previous = character;
    }
    return cell + '"';
}

class Sheet {
public:
    explicit Sheet(Language language) : language_(language) {}

    void add(std::string_view text) { text_ += text_cell(text) + ';'; }
    void add(const Message& message) { add(message.text(language_)); }
    void add_answer(bool yes) { add(yes ? Message("marking.yes") : Message("marking.no")); }
    /// A count that was not made leaves its cell empty.
    void add_count(int count, bool known = true) {
        text_ += (known ? std::to_string(count) : "") + ';';
    }
    void end_row() { text_.replace(text_.size() - 1, 1, "\r\n"); }

    const std::string& text() const { return text_; }

private:
    Language language_;
    // Without the BOM, Excel reads the file as Windows-1252.
    std::string text_ = "\xEF\xBB\xBF";
};

void add_headings(Sheet& sheet, const Exercise& exercise) {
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

void add_pupil(Sheet& sheet, const Exercise& exercise, const Report& report) {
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
    Sheet sheet(language);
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
