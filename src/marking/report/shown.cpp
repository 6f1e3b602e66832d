#include "marking/report/shown.hpp"

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>

#include "base/json_list.hpp"
#include "marking/report/passage.hpp"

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

/// Where the tests are the exercise, the function is ours, and its verdict is that of the tests.
bool stands_for_tests(const Exercise& exercise, const Report& report,
                      const FunctionReport& function) {
    const bool has_no_fault_of_its_own = function.verdict == Verdict::right ||
                                         function.fault.rule.is("marking.own.short") ||
                                         function.fault.rule.is("marking.own.stopped");
    return exercise.kind == ExerciseKind::test && report.own_tests && has_no_fault_of_its_own;
}

/// A mistake comes before what is not written yet, and a function before those that call it.
const FunctionReport* first_to_mend(const std::vector<const FunctionReport*>& functions) {
    const auto is_reliance = [](const Message& note) { return note.is("marking.relies_on"); };
    const auto turn_of = [&](const FunctionReport* function) {
        if (function->verdict == Verdict::right) {
            return 3;
        }
        if (std::any_of(function->notes.begin(), function->notes.end(), is_reliance)) {
            return 2;
        }
        const bool is_untried =
            function->verdict == Verdict::unmarked || function->verdict == Verdict::unjudged;
        return is_untried || function->fault.rule.is("marking.unwritten") ? 1 : 0;
    };
    const auto first = std::min_element(
        functions.begin(), functions.end(),
        [&](const auto* one, const auto* other) { return turn_of(one) < turn_of(other); });
    return first == functions.end() || (*first)->verdict == Verdict::right ? nullptr : *first;
}

/// Only the page has room to guide a pupil who was asked for tests as well, and wrote none.
void add_shown_tests(ShownReport& shown, const OwnTests& tests, bool are_the_exercise,
                     Medium medium) {
    if (tests.count > 0 || !tests.failing.empty() || !tests.has_run || are_the_exercise ||
        (medium == Medium::page && shown.asked.tests && tests.bugs > 0)) {
        shown.own_tests = &tests;
        shown.nudges = tests.missed;
        if (!are_the_exercise) {
            shown.nudges.resize(std::min(shown.nudges.size(), most_nudges_in(medium)));
        }
    }
}

/// An arrow points at the faulty line.
void add_passage_lines(std::vector<ExampleLine>& lines, const Passage& passage, Language language) {
    int number = passage.first;
    for (const std::string& line : passage.lines) {
        const std::string text =
            number > passage.total ? Message("marking.example.no_more").text(language) : line;
        const std::string margin = number == passage.faulty ? "→ " : "│ ";
        lines.push_back(
            {number == passage.first ? Message("marking.example.got") : Message(), margin + text});
        ++number;
    }
    if (passage.expected) {
        lines.push_back({Message("marking.example.expected"), "→ " + *passage.expected});
    }
}

}  // namespace

ShownReport shown_of(const Exercise& exercise, const Report& report, Medium medium) {
    ShownReport shown{.asked = asked_by(exercise), .notes = report.notes};
    for (const FunctionReport& function : report.functions) {
        if (is_function_shown(report, function, medium) &&
            !stands_for_tests(exercise, report, function)) {
            shown.functions.push_back(&function);
        }
    }
    shown.first = first_to_mend(shown.functions);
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

Message counts_shown(const FunctionReport& function, Asked asked) {
    if (function.verdict == Verdict::missing || function.verdict == Verdict::unmarked) {
        return {};
    }
    std::vector<Message> counts;
    if (asked.docstrings) {
        counts.push_back(function.counts.docstring ? Message("marking.counts.docstring")
                                                   : Message("marking.counts.no_docstring"));
    }
    if (asked.tests) {
        counts.push_back(
            Message("marking.counts.assertions").with("count", function.counts.assertions));
    }
    return counts.empty() ? Message()
                          : Message("verbatim").with("text", std::move(counts), "list.comma");
}

std::vector<ExampleLine> example_lines(const FunctionReport& function, Language language) {
    const Example& example = *function.example;
    std::vector<ExampleLine> lines;
    lines.push_back({Message("marking.example.call"), call_of(function).text(language)});
    if (const std::optional<Passage> passage = passage_of(example)) {
        add_passage_lines(lines, *passage, language);
        return lines;
    }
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
    const auto heading_json = [&shown, language](const FunctionReport* function) {
        return Json{{"name", function->name},
                    {"counts", counts_shown(*function, shown.asked).text(language)}};
    };
    Json json = report_json(exercise, report, language);
    Json& choice = json["shown"];
    choice["functions"] = list_of(shown.functions, heading_json);
    choice["first"] = shown.first != nullptr ? shown.first->name : "";
    choice["asks_tests"] = shown.asked.tests;
    choice["asks_comments"] = shown.asked.comments;
    choice["notes"] = list_of(shown.notes, text_in_language);
    choice["own_tests"] = shown.own_tests != nullptr;
    choice["nudges"] = list_of(shown.nudges, text_in_language);
    return json;
}

}  // namespace marelle::marking
