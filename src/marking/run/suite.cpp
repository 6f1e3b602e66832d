#include "marking/run/suite.hpp"

#include <array>
#include <nlohmann/json.hpp>

#include "marking/run/stops.hpp"
#include "marking/run/transcript.hpp"

namespace marelle::marking {
namespace {

enum class PrepareEvent {
    result,
    statement,
    fault,
    flaw,
    group,
    site,
    test,
    compiled,
    env,
    tests,
    variants,
    window,
    end,
};
constexpr std::array<std::string_view, 13> prepare_events{
    "result",   "statement", "fault", "flaw",     "group",  "site", "test",
    "compiled", "env",       "tests", "variants", "window", "end"};
constexpr std::array<std::string_view, 4> site_forms{"equal", "is", "truth", "computed"};

/// What the model does in fewer steps needs no deep recursion.
constexpr int light_steps = 5000;
/// More than the harness lets the model take.
constexpr int most_model_steps = 50'000'000;

/// What only an exercise can have wrong, by the harness's word for it.
std::optional<Message> explain_own_fault(std::string_view word) {
    const std::array<std::pair<std::string_view, Message>, 12> sentences{
        {{"module", Message("exercise.python.module")},
         {"unknown", Message("exercise.python.unknown")},
         {"count", Message("exercise.python.count")},
         {"argument", Message("exercise.python.argument")},
         {"answer", Message("exercise.python.answer")},
         {"judge", Message("exercise.python.judge")},
         {"idle", Message("exercise.flaw.idle")},
         {"replaces", Message("exercise.flaw.replaces")},
         {"no_assertion", Message("exercise.flaw.no_assertion")},
         {"model_fails", Message("exercise.flaw.model_fails")},
         {"model_stops", Message("exercise.flaw.model_stops")},
         {"unreached", Message("exercise.flaw.unreached")}}};
    for (const auto& [name, sentence] : sentences) {
        if (name == word) {
            return sentence;
        }
    }
    return std::nullopt;
}

Message explain_fault(const Json& line) {
    const Stop stop = read_stop(line).value_or(Stop());
    if (std::optional<Message> own = explain_own_fault(text_member(line, "stop"))) {
        return std::move(*own).with("text", stop.text);
    }
    const bool is_exception = stop.kind == StopKind::raised || stop.kind == StopKind::assertion;
    return is_exception ? verbatim(stop.text) : explain_cause_of_aside(stop);
}

Site read_site(const Json& line) {
    Site site{.form = kind_member<Site::Form>(line, "form", site_forms).value_or(Site::Form::truth),
              .function = text_member(line, "name"),
              .shown = text_member(line, "shown"),
              .direct = flag_member(line, "direct"),
              .required = flag_member(line, "required"),
              .counted = flag_member(line, "counted"),
              .is_light = count_member(line, "steps") < light_steps};
    for (const Value& name : value_member(line, "suspects").items) {
        site.suspects.push_back(name.text);
    }
    const std::string message = text_member(line, "text");
    for (const Json& turn : member(line, "turns")) {
        site.expected.push_back(
            {value_member(turn, "expected"), message + text_member(turn, "text")});
    }
    site.is_replayed = !site.expected.empty();
    if (!site.is_replayed) {
        site.expected = {{value_member(line, "expected"), message}};
    } else if (site.form == Site::Form::computed) {
        site.form = Site::Form::equal;
    }
    site.direct |= site.is_replayed;
    return site;
}

class SuiteReader {
public:
    explicit SuiteReader(const Exercise& exercise) : suite_{exercise} {}

    void take(const Json& line) {
        if (const auto event = kind_member<PrepareEvent>(line, "event", prepare_events)) {
            take(*event, line);
            has_ended_ = event == PrepareEvent::end;
        }
    }

    Result<Suite> finish(const Run& run) && {
        if (!has_ended_) {
            const bool is_full = run.output.size() >= limits::output_bytes / 2;
            blame(is_full ? Message("exercise.python.answer")
                          : explain_cause_of_aside(death_of(run)));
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
    void take(PrepareEvent event, const Json& line) {
        const auto text = [&line] { return text_member(line, "text"); };
        switch (event) {
            case PrepareEvent::result:
                add_case(line);
                break;
            case PrepareEvent::statement:
                move_to(line);
                break;
            case PrepareEvent::fault:
                move_to(line);
                blame(explain_fault(line));
                break;
            case PrepareEvent::flaw:
                move_to(line);
                suite_.flaws.push_back(error_here(explain_fault(line)));
                break;
            case PrepareEvent::group:
                add_group(line);
                break;
            case PrepareEvent::site:
                suite_.sites.push_back(read_site(line));
                break;
            case PrepareEvent::test:
                suite_.statements.push_back(
                    {text_member(line, "name"), count_member(line, "steps") < light_steps});
                break;
            case PrepareEvent::compiled:
                suite_.compiled[text_member(line, "name")] = text();
                break;
            case PrepareEvent::env:
                suite_.env = text();
                break;
            case PrepareEvent::tests:
                suite_.tests = text();
                break;
            case PrepareEvent::variants:
                suite_.variants = text();
                break;
            case PrepareEvent::window:
                suite_.window = text();
                break;
            case PrepareEvent::end:
                break;
        }
    }

    void move_to(const Json& line) {
        section_ = text_member(line, "file");
        line_ = count_member(line, "line");
    }

    Error error_here(Message cause) const {
        const Section& found = suite_.exercise.section_named(section_);
        const Section section{.name = section_, .line = found.line, .file = found.file};
        return section.refuse(std::move(cause), line_).value();
    }

    void blame(Message cause) { fault_ = fault_ ? fault_ : error_here(std::move(cause)); }

    void add_group(const Json& line) {
        const Services& services = *suite_.exercise.services;
        const std::string judge = text_member(line, "judge");
        const std::string shrink = text_member(line, "shrink");
        section_ = "cases";
        line_ = count_member(line, "line");
        const Group& group =
            suite_.groups.emplace_back(Group{.function = text_member(line, "name"),
                                             .probe = text_member(line, "probe"),
                                             .shown = text_member(line, "shown"),
                                             .judge = service_named(services.judges, judge),
                                             .own_judge = text_member(line, "own_judge"),
                                             .shrinker = service_named(services.boards, shrink),
                                             .if_slow = wording_member(line, "wording"),
                                             .may_change = flag_member(line, "may_change"),
                                             .hides_expected = flag_member(line, "hide_expected")});
        if (!judge.empty() && group.judge == nullptr) {
            blame(Message("exercise.python.service").with("text", judge));
        } else if (!shrink.empty() && group.shrinker == nullptr) {
            blame(Message("exercise.python.service").with("text", shrink));
        }
    }

    void add_case(const Json& line) {
        if (suite_.groups.empty()) {
            return;
        }
        Case call{value_member(line, "arguments").items, value_member(line, "got"),
                  value_member(line, "after").items};
        const int steps = count_member(line, "steps");
        Group& group = suite_.groups.back();
        if (group.judge != nullptr &&
            (!group.judge->fits(call) || group.judge->rule(call, call.expected, ""))) {
            blame(Message("exercise.python.fits").with("text", group.judge->name));
        } else if (group.shrinker != nullptr &&
                   (call.arguments.empty() || !group.shrinker->fits(call.arguments.front()))) {
            blame(Message("exercise.python.fits").with("text", group.shrinker->name));
        }
        group.steps = std::max(group.steps, limits::margin * std::min(steps, most_model_steps));
        group.light_cases += steps < light_steps && group.light_cases == group.cases.size() ? 1 : 0;
        group.cases.push_back(std::move(call));
    }

    Suite suite_;
    /// What was running last.
    std::string section_;
    int line_ = 0;
    std::optional<Error> fault_;
    bool has_ended_ = false;
};

}  // namespace

void Group::seal() {
    calls = "[";
    for (const Case& call : cases) {
        calls += (calls.size() > 1 ? "," : "") + to_harness(Value::list(call.arguments));
    }
    calls = json_line(calls + ']');
}

Result<void> check_soundness(const Suite& suite) {
    return suite.flaws.empty() ? Result<void>() : fail(suite.flaws.front());
}

Result<Suite> read_suite(const Exercise& exercise, const Run& run) {
    SuiteReader reader(exercise);
    return for_each_line(run, [&reader](const Json& line) { reader.take(line); }).and_then([&] {
        return std::move(reader).finish(run);
    });
}

}  // namespace marelle::marking
