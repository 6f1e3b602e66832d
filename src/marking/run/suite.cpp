#include "marking/run/suite.hpp"

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "marking/run/stops.hpp"

namespace marelle::marking {
namespace {

Message explain_fault(const Event& event) {
    if (is_among(event.stop, "module unknown count argument answer judge service fits")) {
        return Message("exercise.python." + event.stop).with("text", event.text);
    }
    return event.stop == "raised" || event.stop == "assertion" ? verbatim(event.text)
                                                               : explain_cause_of_aside(event);
}

Site read_site(const Json& line) {
    const std::string form = text_member(line, "form");
    return {.form = form == "equal"   ? Site::Form::equal
                    : form == "is"    ? Site::Form::is
                    : form == "truth" ? Site::Form::truth
                                      : Site::Form::computed,
            .expected = from_harness(member(line, "expected")),
            .function = text_member(line, "name"),
            .source = text_member(line, "source"),
            .shown = text_member(line, "shown"),
            .message = text_member(line, "text"),
            .direct = member(line, "direct") == true,
            .required = member(line, "required") == true};
}

class SuiteReader {
public:
    explicit SuiteReader(const Exercise& exercise) : suite_{exercise} {}

    void take(const Json& line) {
        Event event = read_event(line);
        if (event.kind == "statement") {
            place_ = event;
        } else if (event.kind == "fault") {
            blame(event);
        } else if (event.kind == "group") {
            add_group(line, event);
        } else if (event.kind == "result" && !suite_.groups.empty()) {
            add_case({std::move(event.arguments), std::move(event.got), std::move(event.after)},
                     count_member(line, "steps"));
        } else if (event.kind == "site") {
            suite_.sites.push_back(read_site(line));
        } else if (event.kind == "test") {
            suite_.statements.push_back(event.name);
        } else if (event.kind == "compiled") {
            suite_.compiled[event.name] = event.text;
        } else if (event.kind == "tests") {
            suite_.tests = event.text;
        } else if (event.kind == "variants") {
            suite_.variants = event.text;
        } else if (event.kind == "window") {
            suite_.window = event.text;
        }
        has_ended_ = event.kind == "end";
    }

    Result<Suite> finish(const Run& run) && {
        if (!has_ended_) {
            const bool is_full = run.output.size() >= limits::output_bytes / 2;
            blame({.stop = is_full ? "answer" : death_of(run).stop,
                   .file = place_.file,
                   .line = place_.line});
        }
        if (fault_) {
            return fail(*fault_);
        }
        for (Group& group : suite_.groups) {
            group.seal();
        }
        return std::move(suite_);
    }

private:
    void blame(const Event& event) {
        if (!fault_) {
            const Section section{event.file, "", suite_.exercise.section(event.file).line};
            fault_ = section.refuse(explain_fault(event), event.line).value();
        }
    }

    void blame_group(const char* stop, std::string_view service) {
        blame({.stop = stop, .text = std::string(service), .file = "cases", .line = place_.line});
    }

    void add_group(const Json& line, const Event& event) {
        const Services& services = *suite_.exercise.services;
        const std::string judge = text_member(line, "judge");
        const std::string shrink = text_member(line, "shrink");
        place_.line = event.line;
        const Group& group = suite_.groups.emplace_back(
            Group{.function = event.name,
                  .probe = text_member(line, "probe"),
                  .shown = text_member(line, "shown"),
                  .judge = service_named(services.judges, judge),
                  .own_judge = text_member(line, "own_judge"),
                  .shrinker = service_named(services.boards, shrink),
                  .if_slow = event.wording,
                  .may_change = member(line, "may_change") == true,
                  .hides_expected = member(line, "hide_expected") == true});
        if (!judge.empty() && group.judge == nullptr) {
            blame_group("service", judge);
        } else if (!shrink.empty() && group.shrinker == nullptr) {
            blame_group("service", shrink);
        }
    }

    void add_case(Case call, int steps) {
        Group& group = suite_.groups.back();
        if (group.judge != nullptr &&
            (!group.judge->fits(call) || group.judge->rule(call, call.expected, ""))) {
            blame_group("fits", group.judge->name);
        } else if (group.shrinker != nullptr &&
                   (call.arguments.empty() || !group.shrinker->fits(call.arguments.front()))) {
            blame_group("fits", group.shrinker->name);
        }
        group.steps = std::max(group.steps, steps);
        group.cases.push_back(std::move(call));
    }

    Suite suite_;
    /// What was running last.
    Event place_;
    std::optional<Error> fault_;
    bool has_ended_ = false;
};

}  // namespace

void Group::seal() {
    calls = "[";
    for (const Case& call : cases) {
        calls += (calls.size() > 1 ? "," : "") + to_harness(Value::list(call.arguments));
    }
    calls += ']';
}

Result<Suite> read_suite(const Exercise& exercise, const Run& run) {
    SuiteReader reader(exercise);
    return for_each_line(run, [&reader](const Json& line) { reader.take(line); }).and_then([&] {
        return std::move(reader).finish(run);
    });
}

}  // namespace marelle::marking
