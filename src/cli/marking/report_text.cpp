#include "cli/marking/report_text.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "games/playable.hpp"
#include "marking/classroom/overview.hpp"
#include "marking/classroom/same_code.hpp"
#include "marking/report/shown.hpp"
#include "protocol/games.hpp"
#include "screen/layout.hpp"

namespace marelle::cli {
namespace {

using marking::FunctionReport;
using marking::Verdict;

/// Past this, a grid is not drawn and a value is cut short. The JSON holds them whole.
constexpr int largest_drawn_side = 15;
constexpr std::size_t longest_value = 600;

std::string indented(std::string_view block, int spaces) {
    std::string text;
    for (const std::string_view line : split(block, '\n')) {
        text += line.empty() ? "" : repeated(" ", spaces) + std::string(line) + '\n';
    }
    return text;
}

std::string paragraph(std::string_view text, int spaces) {
    return indented(wrap(text, text_width - spaces), spaces);
}

std::string sign_of(Verdict verdict, const Terminal& terminal) {
    constexpr std::array signs{"✓", "✗", "-", "!", "∞", " ", "?"};
    static_assert(signs.size() == static_cast<std::size_t>(Verdict::unjudged) + 1);
    const Ink ink = verdict == Verdict::unjudged ? Ink::faint : Ink::bad;
    return terminal.paint(signs.at(static_cast<std::size_t>(verdict)),
                          verdict == Verdict::right ? Ink::good : ink);
}

/// The call's grid, if its game can draw it.
std::string drawing_of(const marking::Exercise& exercise, const FunctionReport& function,
                       const Terminal& terminal) {
    const marking::Case& call = function.example->call;
    const marking::Board* board = board_of(exercise, function);
    const auto game = board != nullptr ? protocol::game_named(board->name) : std::nullopt;
    const Size size = game ? marking::size_of(call.arguments.front()) : Size{};
    if (!game || std::max(size.rows, size.columns) > largest_drawn_side) {
        return "";
    }
    const auto draw = [&](auto each) { return drawn_call(each, call, function.fault, terminal); };
    return std::visit(draw, *game);
}

std::string example_text(const FunctionReport& function, const Terminal& terminal) {
    std::string text;
    for (const auto& [label, value] : example_lines(function, terminal.language())) {
        const std::string shown = value.size() > longest_value
                                      ? printable(value.substr(0, longest_value / 4)) + "…"
                                      : value;
        text += "      " + terminal.paint(pad_right(terminal.text(label), 9), Ink::faint) + ' ' +
                shown + '\n';
    }
    return text;
}

std::string function_text(const marking::Exercise& exercise, const FunctionReport& function,
                          marking::Asked asked, const Terminal& terminal) {
    const std::string counts = terminal.text(counts_shown(function, asked));
    std::string text =
        "  " + sign_of(function.verdict, terminal) + ' ' + pad_right(function.name + "  ", 20);
    const std::string verdict = terminal.text(label_of(function.verdict));
    text += counts.empty() ? verdict
                           : pad_right(verdict + ' ', 12) + terminal.paint(counts, Ink::faint);
    text += '\n' + paragraph(terminal.text(function.fault.rule), 6);
    if (function.example) {
        text += indented(drawing_of(exercise, function, terminal), 6) +
                example_text(function, terminal);
    }
    for (const Message& note : function.notes) {
        text += paragraph(terminal.text(note), 6);
    }
    return text;
}

std::string window_text(const marking::WindowReport& window, const Terminal& terminal) {
    std::string text = "  " + sign_of(window.likeness(), terminal) + ' ' +
                       pad_right(terminal.text(Message("class.criterion.window")), 20) +
                       terminal.text(label_of(window.likeness())) + '\n' +
                       paragraph(terminal.text(window.text), 6);
    for (const Message& note : window.notes()) {
        text += paragraph(terminal.text(note), 6);
    }
    return text;
}

std::string points_shown(std::optional<marking::Points> points, const Terminal& terminal) {
    return points ? marking::points_text(*points, terminal.language() == Language::french) : "";
}

std::string class_table(const marking::Classroom& room, const Terminal& terminal) {
    const marking::Exercise& exercise = *room.exercise;
    const std::string heading = terminal.text(Message("marking.column.pupil"));
    const std::string totals = terminal.text(Message("marking.column.right"));
    int width = screen::width_of(totals);
    for (const marking::Row& row : room.rows) {
        width = std::max(width, screen::width_of(printable(row.name)));
    }
    constexpr int column_width = 4;
    std::string text = pad_right(heading, width);
    std::string key;
    for (std::size_t rank = 0; rank < exercise.functions.size(); ++rank) {
        text += pad_left(std::to_string(rank + 1), column_width);
        key += std::to_string(rank + 1) + "\u00A0" + exercise.functions[rank].name + "  ";
    }
    constexpr int mark_width = 8;
    text += pad_left('/' + points_shown(room.scale.out_of, terminal), mark_width);
    text = terminal.paint(text, Ink::strong) + '\n';
    std::vector<int> right(exercise.functions.size());
    bool has_star = false;
    for (const marking::Row& row : room.rows) {
        const marking::Report report = report_of(room, row);
        text += pad_right(printable(report.pupil), width);
        for (std::size_t rank = 0; rank < right.size(); ++rank) {
            text +=
                repeated(" ", column_width - 1) + sign_of(report.functions[rank].verdict, terminal);
            right[rank] += report.functions[rank].verdict == Verdict::right ? 1 : 0;
        }
        const marking::Mark mark = room.mark(row);
        const bool is_starred = mark.points && mark.is_provisional;
        has_star |= is_starred;
        text += pad_left(points_shown(mark.points, terminal), mark_width);
        text += (is_starred ? "*  " : "   ") + terminal.text(label_of(report));
        if (room.has_list() && !row.is_listed) {
            text += ". " + terminal.text(Message("class.note.unlisted"));
        }
        text += '\n';
    }
    text += pad_right(totals, width);
    for (const int count : right) {
        text += pad_left(std::to_string(count), column_width);
    }
    text +=
        "   " + terminal.text(Message("mark.out_of").with("total", std::ssize(room.rows))) + "\n\n";
    text += paragraph(trim(key), 0);
    for (const Verdict verdict : {Verdict::right, Verdict::wrong, Verdict::missing, Verdict::raised,
                                  Verdict::too_slow, Verdict::unjudged}) {
        text += sign_of(verdict, terminal) + ' ' + terminal.text(label_of(verdict));
        text += verdict == Verdict::unjudged ? "\n" : "  ";
    }
    return has_star ? text + paragraph(terminal.text(Message("class.provisional")), 0) : text;
}

std::string commonest_faults(const marking::Classroom& room, const Terminal& terminal) {
    constexpr std::size_t most_shown = 5;
    const std::vector<marking::CommonFault> faults = overview_of(room).faults;
    std::string text;
    for (std::size_t rank = 0;
         rank < std::min(faults.size(), most_shown) && faults[rank].pupils > 1; ++rank) {
        const FunctionReport& function = faults[rank].function;
        const Message remark =
            Message("marking.remark").with("name", function.name).with("rule", function.fault.rule);
        text +=
            paragraph(terminal.text(Message("class.pupils").with("count", faults[rank].pupils)) +
                          ", " + terminal.text(remark),
                      2);
    }
    return text.empty()
               ? text
               : '\n' + terminal.paint(terminal.text(Message("class.commonest")), Ink::strong) +
                     '\n' + text;
}

std::string model_answers_text(const marking::Classroom& room, const Terminal& terminal) {
    std::vector<Message> names;
    for (const marking::Row& row : room.rows) {
        if (is_model_answer(room, row)) {
            names.push_back(verbatim(row.name));
        }
    }
    const Message text = Message("class.same_as_model").with("names", names);
    return names.empty() ? "" : '\n' + paragraph(terminal.text(text), 0);
}

}  // namespace

std::string report_text(const marking::Exercise& exercise, const marking::Report& report,
                        bool briefly, const Terminal& terminal) {
    const Ink ink = report.status == marking::Status::passed ? Ink::good : Ink::bad;
    std::string text = terminal.paint(printable(report.pupil), Ink::strong) + "  " +
                       terminal.paint(terminal.text(label_of(report)), ink) + "  " +
                       terminal.paint(printable(report.file), Ink::faint) + '\n';
    if (report.error) {
        text += paragraph(report.error->text(terminal.language()), 2) +
                indented(report.error_source, 6) + paragraph(terminal.text(report.error_cause), 2);
    }
    const marking::ShownReport shown = shown_of(
        exercise, report, briefly ? marking::Medium::class_listing : marking::Medium::terminal);
    for (const FunctionReport* function : shown.functions) {
        text += function_text(exercise, *function, shown.asked, terminal);
    }
    if (shown.window != nullptr) {
        text += window_text(*shown.window, terminal);
    }
    for (const Message& note : shown.notes) {
        text += paragraph(terminal.text(note), 2);
    }
    if (shown.own_tests != nullptr) {
        text += paragraph(terminal.text(shown.own_tests->summary()), 2);
    }
    for (const Message& nudge : shown.nudges) {
        text += paragraph("- " + terminal.text(nudge), 4);
    }
    const Message criteria =
        Message("verbatim")
            .with("text", criteria_of(exercise, report, shown.asked), "list.sentences");
    return text + paragraph(terminal.text(criteria), 2);
}

std::string class_summary(const marking::Classroom& room, const Terminal& terminal) {
    if (room.rows.size() == 1) {
        const marking::Mark mark = room.mark(room.rows[0]);
        if (!mark.points) {
            return paragraph(terminal.text(Message("class.no_mark")), 2);
        }
        const Message proposed = Message("class.proposed")
                                     .with("mark", points_shown(mark.points, terminal) +
                                                       (mark.is_provisional ? "*" : ""))
                                     .with("total", points_shown(room.scale.out_of, terminal));
        return paragraph(terminal.text(proposed), 2) +
               (mark.is_provisional ? paragraph(terminal.text(Message("class.provisional")), 2)
                                    : "") +
               model_answers_text(room, terminal);
    }
    std::string text = class_table(room, terminal) + commonest_faults(room, terminal);
    for (const std::vector<const marking::Row*>& group : same_code_groups(room)) {
        std::vector<Message> names(group.size());
        std::transform(group.begin(), group.end(), names.begin(),
                       [](const marking::Row* row) { return verbatim(row->name); });
        text += '\n' + paragraph(terminal.text(Message("class.same").with("names", names)), 0);
    }
    text += model_answers_text(room, terminal);
    const auto was_run = [](const marking::Row& row) {
        return row.report && !row.report->python.empty();
    };
    if (const auto row = std::find_if(room.rows.begin(), room.rows.end(), was_run);
        row != room.rows.end()) {
        text += '\n' +
                paragraph(
                    terminal.text(Message("mark.python").with("version", row->report->python)), 0);
    }
    return text;
}

}  // namespace marelle::cli
