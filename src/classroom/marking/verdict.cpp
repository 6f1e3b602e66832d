#include "classroom/marking/verdict.hpp"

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
    if (event.stop == "unwritten") {
        return Message("marking.stop.needs").with("name", event.inside);
    }
    return Message("marking.stop.raised").with("error", event.text);
}

void judge_stop(FunctionReport& function, const Case& call, const Event& event,
                std::string_view main) {
    if (event.stop == "missing") {
        function.verdict = Verdict::missing;
        function.fault.rule = event.text.empty()
                                  ? Message("marking.missing")
                                  : Message("marking.misspelt").with("name", event.text);
        return;
    }
    if (event.stop == "unwritten" && event.inside == function.name) {
        function.verdict = Verdict::missing;
        function.fault.rule = Message("marking.unwritten");
        return;
    }
    function.verdict = event.stop == "slow" ? Verdict::too_slow : Verdict::raised;
    function.example = Example{call};
    function.fault = {explain_stop(event)};
    if (event.place.line > 0) {
        function.line = event.file == main ? event.place.line : 0;
        function.notes.push_back(Message("marking.stopped_at")
                                     .with("place", where(event, main))
                                     .with("name", event.inside));
    } else if (event.text.starts_with("TypeError")) {
        // None of the pupil's lines ran, so the call itself was refused.
        function.notes.push_back(
            Message("marking.parameters").with("count", std::ssize(call.arguments)));
    }
}

/// What is wrong with a result. A missing `return` explains more than the rule that it breaks.
std::optional<Fault> find_fault(const Check& check, const Case& call, const Event& event) {
    std::optional<Fault> fault = check.judge(call, event.got);
    const bool may_be_none = call.arguments.size() > 1;
    if (fault && event.got.kind == Value::Kind::none && (event.printed || !may_be_none)) {
        fault->rule =
            event.printed ? Message("marking.prints") : Message("marking.returns_nothing");
    }
    return fault;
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
            const Example example{check.cases[rank++], event.got, event.after};
            if (!first_change && !event.after.empty()) {
                first_change = example;
            }
            if (std::optional<Fault> fault = find_fault(check, example.call, event)) {
                function.verdict = Verdict::wrong;
                function.example = example;
                function.fault = std::move(*fault);
            }
        } else if (event.kind == Event::Kind::stop && is_open) {
            judge_stop(function, check.cases[rank], event, main);
        } else if (event.kind == Event::Kind::keeps && function.example && rank > 0) {
            function.notes.push_back(Message("marking.keeps").with("name", event.text));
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
}

Message explain_set_aside(const Event& event, std::string_view main) {
    Message cause = Message("marking.aside.raised").with("error", event.text);
    if (event.stop == "assertion") {
        cause = Message("marking.aside.assertion");
    } else if (event.stop == "slow") {
        cause = Message("marking.aside.slow");
    } else if (event.stop == "input") {
        cause = Message("marking.aside.input");
    } else if (event.stop == "exit" || event.stop == "crash") {
        cause = Message("marking.aside.exit");
    }
    return Message("marking.aside")
        .with("place", where(event, main))
        .with("cause", std::move(cause));
}

}  // namespace marelle::marking
