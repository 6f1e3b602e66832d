#include "marking/marking.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "marking/verdict.hpp"

namespace marelle::marking {
namespace {

/// After this many deaths while loading, only definitions are run.
constexpr std::size_t most_fatal_statements = 2;
constexpr std::size_t most_notes_on_statements = 4;

auto is_kind(Event::Kind kind) {
    return [kind](const Event& event) { return event.kind == kind; };
}

std::vector<Message> names_of(const std::vector<std::string>& names) {
    std::vector<Message> messages;
    messages.reserve(names.size());
    for (const std::string& name : names) {
        messages.push_back(verbatim(name));
    }
    return messages;
}

bool calls(const FunctionReport& caller, const FunctionReport& callee) {
    const std::vector<std::string>& names = caller.counts.calls;
    return std::find(names.begin(), names.end(), callee.name) != names.end();
}

/// Points from a function that is not right to those that it relies on and are not right either.
void note_faulty_callees(std::vector<FunctionReport>& functions) {
    for (FunctionReport& caller : functions) {
        std::vector<std::string> faulty;
        for (const FunctionReport& callee : functions) {
            if (callee.verdict != Verdict::right && calls(caller, callee)) {
                faulty.push_back(callee.name);
            }
        }
        if (caller.example && !faulty.empty()) {
            caller.notes.push_back(Message("marking.relies_on").with("names", names_of(faulty)));
        }
    }
}

/// The statement wants the last function to call all the others.
void note_unused_functions(Report& report) {
    const FunctionReport& last = report.functions.back();
    std::vector<std::string> unused;
    for (const FunctionReport& function : report.functions) {
        if (&function != &last && !calls(last, function)) {
            unused.push_back(function.name);
        }
    }
    if (last.verdict != Verdict::missing && !unused.empty()) {
        report.notes.push_back(
            Message("marking.unused").with("name", last.name).with("names", names_of(unused)));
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
    return count_right(report) == std::ssize(report.functions) ? Status::passed : Status::failed;
}

}  // namespace

Marking::Marking(const Suite& suite, HandIn hand_in)
    : suite_(&suite),
      hand_in_(std::move(hand_in)),
      report_{.pupil = hand_in_.pupil,
              .file = hand_in_.file,
              .error = hand_in_.fault,
              .unreadable = hand_in_.unreadable,
              .passed_over = hand_in_.passed_over,
              .has_interface = hand_in_.has_interface,
              .has_report = hand_in_.has_report} {
    for (std::size_t rank = 0; rank < suite.checks.size(); ++rank) {
        report_.functions.push_back({.name = suite.exercise.functions[rank],
                                     .cases = static_cast<int>(suite.checks[rank].cases.size())});
    }
}

std::optional<std::string> Marking::next_job() const {
    if (report_.error || resume_.first_function == suite_->checks.size()) {
        return std::nullopt;
    }
    return write_job(*suite_, hand_in_, resume_);
}

Result<void> Marking::take(std::string_view output, Ending ending) {
    std::vector<Event> events = read_events(output);
    if (events.empty() || events.front().kind != Event::Kind::start) {
        constexpr std::size_t shown = 400;
        return fail(Message("marking.no_start").with("output", trim(output.substr(0, shown))));
    }
    // Only the second event is sure to come before any of the pupil's code has run.
    if (events.size() > 1 && events[1].kind == Event::Kind::syntax) {
        take_syntax_error(events[1]);
        return {};
    }
    if (events.size() > 1) {
        take_survey(events[1]);
    }
    const auto loaded = std::find_if(events.begin(), events.end(), is_kind(Event::Kind::function));
    const auto loading_events = static_cast<std::size_t>(loaded - events.begin());
    const Event death{.kind = Event::Kind::stop,
                      .stop = ending == Ending::out_of_time ? "slow" : "crash"};
    take_loading(std::span(events).first(loading_events),
                 loaded == events.end() ? std::optional(death) : std::nullopt);
    if (events.back().kind != Event::Kind::end) {
        events.push_back(death);
    }
    unrun_assertions_ = events.back().unrun;
    take_calls(std::span(events).subspan(loading_events));
    return {};
}

void Marking::take_survey(const Event& event) {
    report_.comments = event.comments;
    for (FunctionReport& function : report_.functions) {
        if (const auto found = event.counts.find(function.name); found != event.counts.end()) {
            function.counts = found->second;
        }
    }
}

void Marking::take_syntax_error(const Event& event) {
    report_.error = Error{verbatim(event.text), {event.place.line}};
    const std::vector<std::string_view> lines = split(hand_in_.sources.front().text, '\n');
    if (event.place.line >= 1 && event.place.line <= std::ssize(lines)) {
        constexpr std::size_t shown = 200;
        report_.error_source = printable(trim(lines[event.place.line - 1]).substr(0, shown));
    }
}

void Marking::take_loading(std::span<const Event> events, const std::optional<Event>& death) {
    const auto add_once = [this](const Event& event) {
        const auto is_same = [&](const Event& other) {
            return other.file == event.file && other.place == event.place;
        };
        // An assertion on a function that is not written yet tells nothing new.
        if (event.stop != "unwritten" && set_aside_.size() < 1000 &&
            std::none_of(set_aside_.begin(), set_aside_.end(), is_same)) {
            set_aside_.push_back(event);
        }
    };
    for (const Event& event : events) {
        if (event.kind == Event::Kind::set_aside) {
            add_once(event);
        } else if (event.kind == Event::Kind::loaded) {
            report_.output = event.output;
        }
    }
    if (!death) {
        return;
    }
    const auto last = std::find_if(events.rbegin(), events.rend(), is_kind(Event::Kind::statement));
    if (last == events.rend() || resume_.definitions_only) {
        report_.error = Error{Message("marking.cannot_load")};
        return;
    }
    add_once({.stop = death->stop, .file = last->file, .place = last->place});
    resume_.fatal.emplace_back(last->file, last->place.line);
    resume_.definitions_only = resume_.fatal.size() > most_fatal_statements;
}

void Marking::take_calls(std::span<const Event> events) {
    while (!events.empty() && events.front().kind == Event::Kind::function &&
           resume_.first_function < suite_->checks.size()) {
        const auto next =
            std::find_if(events.begin() + 1, events.end(), is_kind(Event::Kind::function));
        const auto length = static_cast<std::size_t>(next - events.begin());
        const std::size_t rank = resume_.first_function++;
        judge_function(report_.functions[rank], suite_->checks[rank], events.first(length),
                       hand_in_.sources.front().path);
        events = events.subspan(length);
    }
}

Report Marking::report() const {
    Report report = report_;
    report.status = status_of(report);
    if (!hand_in_.passed_over.empty()) {
        report.notes.push_back(
            Message("marking.passed_over").with("files", names_of(hand_in_.passed_over)));
    }
    if (hand_in_.has_untouched_interface && !hand_in_.has_interface) {
        report.notes.emplace_back("marking.untouched_interface");
    }
    if (report.error) {
        return report;
    }
    for (const Event& event : set_aside_) {
        report.failed_assertions += event.stop == "assertion" ? 1 : 0;
    }
    const std::size_t shown = std::min(set_aside_.size(), most_notes_on_statements);
    for (const Event& event : std::span(set_aside_).first(shown)) {
        report.notes.push_back(explain_set_aside(event, hand_in_.sources.front().path));
    }
    if (shown < set_aside_.size()) {
        report.notes.push_back(Message("marking.aside.more")
                                   .with("count", static_cast<int>(set_aside_.size() - shown)));
    }
    if (unrun_assertions_ > 0) {
        report.notes.push_back(Message("marking.unrun").with("count", unrun_assertions_));
    }
    note_faulty_callees(report.functions);
    if (suite_->exercise.has_interface) {
        note_unused_functions(report);
    }
    return report;
}

}  // namespace marelle::marking
