#include "marking/run/stops.hpp"

namespace marelle::marking {
namespace {

Message explain_stop(const Stop& stop) {
    switch (stop.kind) {
        case StopKind::unwritten:
            return Message("marking.stop.needs").with("name", stop.inside);
        case StopKind::slow:
            return Message("marking.stop.slow");
        case StopKind::input:
            return Message("marking.stop.input");
        case StopKind::memory:
            return Message("marking.stop.memory");
        case StopKind::recursion:
            return Message("marking.stop.recursion");
        case StopKind::exit:
            return Message("marking.stop.exit");
        case StopKind::crash:
            return Message("marking.stop.crash");
        default:
            return Message("marking.stop.raised").with("error", stop.text);
    }
}

/// Why there is no function to call; nothing if there is one.
std::optional<Message> explain_absence(const FunctionReport& function, const Stop& stop) {
    switch (stop.kind) {
        case StopKind::missing:
            if (!stop.cause.key().empty()) {
                return stop.cause;
            }
            return stop.text.empty() ? Message("marking.missing")
                                     : Message("marking.misspelt").with("name", stop.text);
        case StopKind::nested:
            return Message("marking.nested").with("line", stop.line).with("name", stop.inside);
        case StopKind::in_block:
            return Message("marking.in_block").with("line", stop.line);
        case StopKind::variable:
            return Message("marking.variable").with("line", stop.line);
        default:
            break;
    }
    if (stop.kind == StopKind::unwritten && stop.inside == function.name) {
        return function.counts.lines.size() > 1 ? Message("marking.overwritten")
                                                : Message("marking.unwritten");
    }
    return std::nullopt;
}

void blame_call(FunctionReport& function, const Stop& stop, std::string_view main) {
    function.verdict = stop.kind == StopKind::slow ? Verdict::too_slow : Verdict::raised;
    function.fault = {explain_stop(stop)};
    // A `...` that is still to fill in is the likelier cause, and has its own note.
    if (!stop.cause.key().empty() && function.counts.blank_line == 0) {
        function.notes.push_back(stop.cause);
    }
    if (stop.line > 0) {
        function.line = stop.file == main ? stop.line : 0;
        function.notes.push_back(
            Message("marking.stopped_at")
                .with("place", where(stop.file, stop.line, main))
                .with("name", stop.inside.empty() ? function.name : stop.inside));
    } else if (stop.text.starts_with("TypeError") && function.example &&
               function.example->shown.empty()) {
        // None of the pupil's lines ran, so the call itself was refused.
        function.notes.push_back(Message("marking.parameters")
                                     .with("count", std::ssize(function.example->call.arguments)));
    }
}

}  // namespace

Message where(std::string_view file, int line, std::string_view main) {
    if (file == main) {
        return Message("marking.line").with("line", line);
    }
    return Message("marking.line_of").with("line", line).with("file", file);
}

Message explain_limit(const Stop& stop, std::string_view python) {
    const Message this_python = python.empty() ? Message("marking.limit.this_python")
                                               : verbatim("Python " + std::string(python));
    switch (stop.kind) {
        case StopKind::module:
            return Message("marking.limit.module").with("name", stop.text);
        case StopKind::newer_syntax:
            return Message("marking.limit.newer_syntax").with("python", this_python);
        case StopKind::newer_name:
            return Message("marking.limit.newer_name")
                .with("name", stop.text)
                .with("python", this_python);
        case StopKind::stand_in:
            return Message("marking.limit.stand_in");
        case StopKind::file:
            return Message("marking.limit.file").with("name", stop.text);
        case StopKind::sandbox:
            return Message("marking.limit.sandbox");
        case StopKind::stack:
            return Message("marking.limit.stack");
        case StopKind::depth:
            return Message("marking.limit.depth");
        case StopKind::long_load:
            return Message("marking.limit.long_load");
        default:
            return Message("marking.limit.overrun");
    }
}

Message explain_cause_of_aside(const Stop& stop, std::string_view python) {
    switch (stop.kind) {
        case StopKind::assertion:
            return Message("marking.aside.assertion");
        case StopKind::slow:
            return Message("marking.aside.slow");
        case StopKind::input:
            return Message("marking.aside.input");
        case StopKind::exit:
        case StopKind::crash:
            return Message("marking.aside.exit");
        default:
            return stop.is_limit() ? explain_limit(stop, python)
                                   : Message("marking.aside.raised").with("error", stop.text);
    }
}

Message explain_set_aside(const Stop& stop, const Circumstances& circumstances) {
    return Message("marking.aside")
        .with("place", where(stop.file, stop.line, circumstances.main))
        .with("cause", explain_cause_of_aside(stop, circumstances.python));
}

void judge_stop(FunctionReport& function, std::optional<Example> example, const Stop& stop,
                const Circumstances& circumstances) {
    if (function.limit) {
        return;
    }
    if (stop.is_limit()) {
        function.limit = explain_limit(stop, circumstances.python);
    } else if (circumstances.is_broken && (stop.lacks_a_name || stop.kind == StopKind::missing)) {
        // What is missing may be in the part that was left out.
        function.verdict = Verdict::unmarked;
        function.fault.rule = stop.lacks_a_name ? Message("marking.needs_broken") : Message();
    } else if (std::optional<Message> absence = explain_absence(function, stop)) {
        function.verdict = Verdict::missing;
        function.fault.rule = std::move(*absence);
        function.line = stop.kind == StopKind::unwritten ? 0 : stop.line;
    } else {
        function.example = std::move(example);
        blame_call(function, stop, circumstances.main);
    }
}

}  // namespace marelle::marking
