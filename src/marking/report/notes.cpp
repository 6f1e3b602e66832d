#include "marking/report/notes.hpp"

#include <algorithm>

#include "marking/run/stops.hpp"

namespace marelle::marking {
namespace {

bool calls(const FunctionReport& caller, const FunctionReport& callee) {
    const std::vector<std::string>& names = caller.counts.calls;
    return std::find(names.begin(), names.end(), callee.name) != names.end();
}

/// Points from a function that is not right to those that it relies on and are not right either.
void note_faulty_callees(std::vector<FunctionReport>& functions) {
    for (FunctionReport& caller : functions) {
        std::vector<std::string> faulty;
        for (const FunctionReport& callee : functions) {
            if (callee.verdict != Verdict::right && callee.verdict != Verdict::unjudged &&
                calls(caller, callee)) {
                faulty.push_back(callee.name);
            }
        }
        if (caller.example && !faulty.empty()) {
            caller.notes.push_back(
                Message("marking.relies_on").with("names", verbatim_each(faulty)));
        }
    }
}

void note_unused_functions(Report& report, const FunctionReport& caller) {
    std::vector<std::string> unused;
    for (const FunctionReport& function : report.functions) {
        if (&function != &caller && !calls(caller, function)) {
            unused.push_back(function.name);
        }
    }
    if (caller.verdict != Verdict::missing && caller.verdict != Verdict::unmarked &&
        !unused.empty()) {
        report.notes.push_back(Message("marking.unused")
                                   .with("name", caller.name)
                                   .with("names", verbatim_each(unused)));
    }
}

void note_definitions(FunctionReport& function) {
    const std::vector<std::int64_t>& lines = function.counts.lines;
    if (lines.size() > 1) {
        function.notes.push_back(
            Message("marking.twice").with("first", lines.front()).with("last", lines.back()));
    }
    if (function.example && function.counts.blank_line > 0) {
        function.notes.insert(function.notes.begin(),
                              Message("marking.blank").with("line", function.counts.blank_line));
    }
}

/// Where the tests are the exercise, each known bug is a case.
void judge_by_own_tests(std::vector<FunctionReport>& functions, const OwnTests& tests) {
    for (FunctionReport& function : functions) {
        if (function.verdict != Verdict::right) {
            continue;
        }
        if (!tests.has_run) {
            function.verdict = Verdict::unjudged;
            function.fault.rule = tests.summary();
            continue;
        }
        function.cases = tests.bugs;
        function.passed_cases = std::min(tests.caught(), tests.bugs - (tests.sound ? 0 : 1));
        if (function.passed_cases < function.cases) {
            function.verdict = Verdict::wrong;
            function.fault.rule = Message("marking.own.short");
        }
    }
}

/// What is forbidden earns nothing, however right its results.
void judge_forbidden_use(FunctionReport& function, std::string_view main) {
    const std::optional<ForbiddenUse>& use = function.counts.forbidden;
    if (use && function.verdict != Verdict::missing && function.verdict != Verdict::unmarked) {
        const Message rule = Message("marking.forbidden")
                                 .with("word", use->word)
                                 .with("place", where(use->file, use->line, main));
        function = {.name = function.name,
                    .verdict = Verdict::wrong,
                    .cases = function.cases,
                    .fault = {rule},
                    .line = use->file == main ? use->line : 0,
                    .counts = function.counts};
    }
}

Status status_of(const Report& report) {
    const auto is_slow = [](const FunctionReport& function) {
        return function.verdict == Verdict::too_slow;
    };
    if (report.error) {
        return Status::error;
    }
    if (std::any_of(report.functions.begin(), report.functions.end(), is_slow)) {
        return Status::timeout;
    }
    const auto is_faulty = [](const FunctionReport& function) {
        return function.verdict != Verdict::right && function.verdict != Verdict::unjudged;
    };
    const WindowVerdict window = report.window ? report.window->verdict : WindowVerdict::works;
    const bool window_fails = window != WindowVerdict::works && window != WindowVerdict::unjudged;
    if (window_fails || std::any_of(report.functions.begin(), report.functions.end(), is_faulty)) {
        return Status::failed;
    }
    // A window that is left to the teacher makes the mark provisional, as their other criteria do.
    return count_right(report) == std::ssize(report.functions) ? Status::passed : Status::unjudged;
}

}  // namespace

void conclude(Report& report, const Exercise& exercise, const HandIn& hand_in) {
    if (exercise.kind == ExerciseKind::test && report.own_tests) {
        judge_by_own_tests(report.functions, *report.own_tests);
    }
    for (FunctionReport& function : report.functions) {
        judge_forbidden_use(function, hand_in.sources.empty() ? "" : hand_in.sources.front().path);
    }
    report.status = status_of(report);
    std::vector<Message> first;
    if (!hand_in.passed_over.empty()) {
        first.push_back(
            Message("marking.passed_over").with("files", verbatim_each(hand_in.passed_over)));
    }
    if (hand_in.has_untouched_interface && !hand_in.window) {
        first.emplace_back(SentenceKey("marking.untouched_interface"));
    }
    report.notes.insert(report.notes.begin(), first.begin(), first.end());
    for (FunctionReport& function : report.functions) {
        if (function.verdict != Verdict::right) {
            note_definitions(function);
        }
        if (function.name == exercise.calls_all && !report.error) {
            note_unused_functions(report, function);
        }
    }
    note_faulty_callees(report.functions);
}

}  // namespace marelle::marking
