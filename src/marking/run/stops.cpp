#include "marking/run/stops.hpp"

#include "base/text.hpp"

namespace marelle::marking {
namespace {

Message explain_stop(const Event& event) {
    if (event.stop == "unwritten") {
        return Message("marking.stop.needs").with("name", event.inside);
    }
    if (is_among(event.stop, "slow input memory recursion exit crash module window")) {
        return Message("marking.stop." + event.stop).with("name", event.text);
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
        return Message("marking.nested").with("line", event.line).with("name", event.inside);
    }
    if (event.stop == "in_block") {
        return Message("marking.in_block").with("line", event.line);
    }
    if (event.stop == "variable") {
        return Message("marking.variable").with("line", event.line);
    }
    if (event.stop == "unwritten" && event.inside == function.name) {
        return function.counts.lines.size() > 1 ? Message("marking.overwritten")
                                                : Message("marking.unwritten");
    }
    return std::nullopt;
}

}  // namespace

Message where(const Event& event, std::string_view main) {
    if (event.file == main) {
        return Message("marking.line").with("line", event.line);
    }
    return Message("marking.line_of").with("line", event.line).with("file", event.file);
}

Message explain_cause_of_aside(const Event& event) {
    if (is_among(event.stop, "assertion slow input module window exit")) {
        return Message("marking.aside." + event.stop).with("name", event.text);
    }
    return event.stop == "crash" ? Message("marking.aside.exit")
                                 : Message("marking.aside.raised").with("error", event.text);
}

Message explain_set_aside(const Event& event, std::string_view main) {
    return Message("marking.aside")
        .with("place", where(event, main))
        .with("cause", explain_cause_of_aside(event));
}

void judge_stop(FunctionReport& function, std::optional<Example> example, const Event& event,
                std::string_view main) {
    if (std::optional<Message> absence = explain_absence(function, event)) {
        function.verdict = Verdict::missing;
        function.fault.rule = std::move(*absence);
        function.line = event.stop == "unwritten" ? 0 : event.line;
        return;
    }
    function.verdict = event.stop == "slow" ? Verdict::too_slow : Verdict::raised;
    function.example = std::move(example);
    function.fault = {explain_stop(event)};
    // A `...` that is still to fill in is the likelier cause, and has its own note.
    if (!event.cause.key().empty() && function.counts.blank_line == 0) {
        function.notes.push_back(event.cause);
    }
    if (event.line > 0) {
        function.line = event.file == main ? event.line : 0;
        function.notes.push_back(
            Message("marking.stopped_at")
                .with("place", where(event, main))
                .with("name", event.inside.empty() ? function.name : event.inside));
    } else if (event.text.starts_with("TypeError") && function.example &&
               function.example->shown.empty()) {
        // None of the pupil's lines ran, so the call itself was refused.
        function.notes.push_back(Message("marking.parameters")
                                     .with("count", std::ssize(function.example->call.arguments)));
    }
}

}  // namespace marelle::marking
