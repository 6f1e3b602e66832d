#include "marking/report/shown.hpp"

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>

#include "base/json_list.hpp"

namespace marelle::marking {
namespace {

/// In a class's listing, nudges would drown the rest.
std::size_t most_nudges_in(Medium medium) {
    switch (medium) {
        case Medium::class_listing:
            return 0;
        case Medium::terminal:
            return 3;
        case Medium::sheet:
            return 5;
        case Medium::page:
            break;
    }
    return std::numeric_limits<std::size_t>::max();
}

bool is_function_shown(const Report& report, const FunctionReport& function, Medium medium) {
    if (function.verdict == Verdict::right) {
        return medium == Medium::page || medium == Medium::terminal;
    }
    return function.verdict != Verdict::unmarked || !function.fault.rule.key().empty() ||
           (was_run(report) && medium != Medium::sheet);
}

/// Only the page speaks of tests to a pupil who wrote none and was not asked to.
void add_shown_tests(ShownReport& shown, const OwnTests& tests, bool are_asked, Medium medium) {
    if (tests.count > 0 || !tests.has_run || are_asked ||
        (medium == Medium::page && tests.bugs > 0)) {
        shown.own_tests = &tests;
        shown.nudges = tests.missed;
        if (!are_asked) {
            shown.nudges.resize(std::min(shown.nudges.size(), most_nudges_in(medium)));
        }
    }
}

}  // namespace

ShownReport shown_of(const Exercise& exercise, const Report& report, Medium medium) {
    ShownReport shown{.notes = report.notes};
    for (const FunctionReport& function : report.functions) {
        if (is_function_shown(report, function, medium)) {
            shown.functions.push_back(&function);
        }
    }
    if (report.window &&
        (medium != Medium::class_listing || report.window->verdict != WindowVerdict::works)) {
        shown.window = &*report.window;
    }
    std::erase_if(shown.notes, [](const Message& note) { return note.key().empty(); });
    if (report.own_tests) {
        add_shown_tests(shown, *report.own_tests, exercise.kind == ExerciseKind::test, medium);
    }
    return shown;
}

Message counts_shown(const FunctionReport& function) {
    if (function.verdict == Verdict::missing || function.verdict == Verdict::unmarked) {
        return {};
    }
    Message counts = function.counts.docstring ? Message("marking.counts")
                                               : Message("marking.counts_undocumented");
    return std::move(counts).with("count", function.counts.assertions);
}

std::vector<ExampleLine> example_lines(const FunctionReport& function, Language language) {
    const Example& example = *function.example;
    std::vector<ExampleLine> lines;
    lines.push_back({Message("marking.example.call"), call_of(function).text(language)});
    if (example.has_expected) {
        lines.push_back({Message("marking.example.expected"), to_python(example.call.expected)});
    }
    if (example.got) {
        lines.push_back({Message("marking.example.got"), to_python(*example.got)});
    }
    if (!example.after.empty()) {
        lines.push_back({Message("marking.example.after"),
                         to_python(first_changed(example.call.arguments, example.after))});
    }
    return lines;
}

Json page_report_json(const Exercise& exercise, const Report& report, Language language) {
    const ShownReport shown = shown_of(exercise, report, Medium::page);
    const auto text_in_language = [language](const Message& each) { return each.text(language); };
    const auto heading_json = [language](const FunctionReport* function) {
        return Json{{"name", function->name}, {"counts", counts_shown(*function).text(language)}};
    };
    Json json = report_json(exercise, report, language);
    Json& choice = json["shown"];
    choice["functions"] = list_of(shown.functions, heading_json);
    choice["notes"] = list_of(shown.notes, text_in_language);
    choice["own_tests"] = shown.own_tests != nullptr;
    choice["nudges"] = list_of(shown.nudges, text_in_language);
    return json;
}

}  // namespace marelle::marking
