#include "marking/verdict.hpp"

#include <algorithm>

namespace marelle::marking {
namespace {

Message where(const Event& event, std::string_view main) {
    if (event.file == main) {
        return Message("marking.line").with("line", event.place.line);
    }
    return Message("marking.line_of").with("line", event.place.line).with("file", event.file);
}

Message explain_stop(const Event& event) {
    if (event.stop == "slow") {
        return Message("marking.stop.slow");
    }
    if (event.stop == "input") {
        return Message("marking.stop.input");
    }
    if (event.stop == "memory") {
        return Message("marking.stop.memory");
    }
    if (event.stop == "recursion") {
        return Message("marking.stop.recursion");
    }
    if (event.stop == "exit") {
        return Message("marking.stop.exit");
    }
    if (event.stop == "crash") {
        return Message("marking.stop.crash");
    }
    if (event.stop == "module") {
        return Message("marking.stop.module").with("name", event.text);
    }
    if (event.stop == "window") {
        return Message("marking.stop.window");
    }
    if (event.stop == "unwritten") {
        return Message("marking.stop.needs").with("name", event.inside);
    }
    return Message("marking.stop.raised").with("error", event.text);
}

/// Why there is no function to call; nothing if there is one.
std::optional<Message> explain_absence(const FunctionReport& function, const Event& event) {
    if (event.stop == "missing") {
        return event.text.empty() ? Message("marking.missing")
                                  : Message("marking.misspelt").with("name", event.text);
    }
    if (event.stop == "nested") {
        return Message("marking.nested").with("line", event.place.line).with("name", event.inside);
    }
    if (event.stop == "in_block") {
        return Message("marking.in_block").with("line", event.place.line);
    }
    if (event.stop == "variable") {
        return Message("marking.variable").with("line", event.place.line);
    }
    if (event.stop == "unwritten" && event.inside == function.name) {
        return function.counts.lines.size() > 1 ? Message("marking.overwritten")
                                                : Message("marking.unwritten");
    }
    return std::nullopt;
}

void judge_stop(FunctionReport& function, const Case& call, const Event& event,
                std::string_view main) {
    if (std::optional<Message> absence = explain_absence(function, event)) {
        function.verdict = Verdict::missing;
        function.fault.rule = std::move(*absence);
        function.line = event.stop == "unwritten" ? 0 : event.place.line;
        return;
    }
    function.verdict = event.stop == "slow" ? Verdict::too_slow : Verdict::raised;
    function.example = Example{.call = call, .output = event.output};
    function.fault = {explain_stop(event)};
    if (function.verdict == Verdict::too_slow && !call.if_slow.key().empty()) {
        function.notes.push_back(call.if_slow);
    }
    if (event.place.line > 0) {
        function.line = event.file == main ? event.place.line : 0;
        function.notes.push_back(
            Message("marking.stopped_at")
                .with("place", where(event, main))
                .with("name", event.inside.empty() ? function.name : event.inside));
    } else if (event.text.starts_with("TypeError")) {
        // None of the pupil's lines ran, so the call itself was refused.
        function.notes.push_back(
            Message("marking.parameters").with("count", std::ssize(call.arguments)));
    }
}

/// Why a wrong result is None, which explains more than the rule that it breaks. Where None is an
/// answer, only a function that could give no other is suspected.
void explain_none(FunctionReport& function, const Check& check, const Event& event) {
    if (check.none_is_an_answer && function.counts.returns_a_value) {
        return;
    }
    function.line = event.place.line;
    if (function.line > 0) {
        function.fault.rule = Message("marking.returns_none").with("line", function.line);
    } else {
        function.fault.rule =
            event.output.empty() ? Message("marking.returns_nothing") : Message("marking.prints");
    }
}

void note_definitions(FunctionReport& function) {
    const std::vector<std::int64_t>& lines = function.counts.lines;
    if (function.verdict != Verdict::right && lines.size() > 1) {
        function.notes.push_back(
            Message("marking.twice").with("first", lines.front()).with("last", lines.back()));
    }
}

}  // namespace

void judge_function(FunctionReport& function, const Check& check, std::span<const Event> events,
                    std::string_view main) {
    function.verdict = Verdict::right;
    std::optional<Example> first_change;
    std::size_t rank = 0;
    for (const Event& event : events) {
        const bool is_open = function.verdict == Verdict::right && rank < check.cases.size();
        if (event.kind == Event::Kind::result && is_open) {
            const Example example{check.cases[rank++], event.got, event.after, event.output};
            if (!first_change && !event.after.empty()) {
                first_change = example;
            }
            if (std::optional<Fault> fault = check.judge(example.call, event.got)) {
                function.verdict = Verdict::wrong;
                function.example = example;
                function.fault = std::move(*fault);
                if (event.got.kind == Value::Kind::none) {
                    explain_none(function, check, event);
                }
            }
        } else if (event.kind == Event::Kind::stop && is_open) {
            judge_stop(function, check.cases[rank], event, main);
        } else if (event.kind == Event::Kind::keeps && function.example && rank > 0) {
            Message note =
                event.stop == "cache" ? Message("marking.keeps_cache") : Message("marking.keeps");
            function.notes.push_back(std::move(note).with("name", event.text));
            break;
        }
    }
    if (function.verdict == Verdict::right && rank < check.cases.size()) {
        judge_stop(function, check.cases[rank], {.stop = "crash"}, main);
    }
    if (first_change && function.verdict == Verdict::right) {
        function.verdict = Verdict::wrong;
        function.example = first_change;
        function.fault = {Message("marking.changes")};
    } else if (first_change) {
        function.notes.emplace_back("marking.also_changes");
    }
    note_definitions(function);
}

Message explain_set_aside(const Event& event, std::string_view main) {
    Message cause = Message("marking.aside.raised").with("error", event.text);
    if (event.stop == "assertion") {
        cause = Message("marking.aside.assertion");
    } else if (event.stop == "slow") {
        cause = Message("marking.aside.slow");
    } else if (event.stop == "input") {
        cause = Message("marking.aside.input");
    } else if (event.stop == "module") {
        cause = Message("marking.aside.module").with("name", event.text);
    } else if (event.stop == "window") {
        cause = Message("marking.aside.window");
    } else if (event.stop == "exit" || event.stop == "crash") {
        cause = Message("marking.aside.exit");
    }
    return Message("marking.aside")
        .with("place", where(event, main))
        .with("cause", std::move(cause));
}

}  // namespace marelle::marking
