#include "marking/run/examination.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "marking/run/stops.hpp"

namespace marelle::marking {
namespace {

/// After this many deaths while loading, only definitions are run.
constexpr std::size_t most_fatal_statements = 2;
constexpr std::size_t most_notes_on_statements = 4;

auto is_kind(std::string_view kind) {
    return [kind](const Event& event) { return event.kind == kind; };
}

/// In a file that does not compile, what is missing may be in the part that was left out.
void excuse_for_syntax(FunctionReport& function) {
    const bool lacks_a_name = function.verdict == Verdict::raised &&
                              function.fault.rule.text().find("NameError") != std::string::npos;
    if (lacks_a_name || function.fault.rule.key() == "marking.missing" ||
        function.fault.rule.key() == "marking.misspelt") {
        function = {.name = function.name,
                    .cases = function.cases,
                    .fault = {lacks_a_name ? Message("marking.needs_broken") : Message()},
                    .counts = function.counts};
    }
}

void note_set_aside(Report& report, std::span<const Event> events, std::string_view main) {
    const std::size_t shown = std::min(events.size(), most_notes_on_statements);
    for (const Event& event : events.first(shown)) {
        report.notes.push_back(explain_set_aside(event, main));
    }
    if (shown < events.size()) {
        report.notes.push_back(
            Message("marking.aside.more").with("count", static_cast<int>(events.size() - shown)));
    }
    for (const Event& event : events) {
        report.failed_assertions += event.stop == "assertion" ? 1 : 0;
    }
}

}  // namespace

Report blank_report(const Suite& suite, const HandIn& hand_in) {
    Report report{.pupil = hand_in.pupil,
                  .file = hand_in.file,
                  .error = hand_in.fault,
                  .unreadable = hand_in.unreadable,
                  .passed_over = hand_in.passed_over,
                  .has_interface = hand_in.window.has_value(),
                  .has_report = hand_in.has_report};
    for (const std::string& name : suite.exercise.function_names()) {
        FunctionReport& function = report.functions.emplace_back(FunctionReport{name});
        for (const Group& group : suite.groups) {
            function.cases += group.function == name ? static_cast<int>(group.cases.size()) : 0;
        }
        for (const Site& site : suite.sites) {
            function.cases += site.function == name ? 1 : 0;
        }
    }
    return report;
}

Examination::Examination(std::shared_ptr<const Suite> suite, HandIn hand_in)
    : suite_(std::move(suite)),
      hand_in_(std::move(hand_in)),
      stage_(hand_in_.fault ? Stage::finished : Stage::calls),
      report_(blank_report(*suite_, hand_in_)),
      replies_(suite_->groups.size()) {}

std::vector<std::pair<std::size_t, std::size_t>> Examination::disputed() const {
    std::vector<std::pair<std::size_t, std::size_t>> places;
    for (std::size_t rank = 0; rank < replies_.size(); ++rank) {
        const Group& group = suite_->groups[rank];
        const std::vector<Event>& calls = replies_[rank].calls;
        for (std::size_t call = 0; call < std::min(calls.size(), group.cases.size()); ++call) {
            if (!group.own_judge.empty() && calls[call].kind == "result" &&
                !equal(calls[call].got, group.cases[call].expected)) {
                places.emplace_back(rank, call);
            }
        }
    }
    return places;
}

std::string Examination::job() const {
    if (stage_ == Stage::calls) {
        return calls_job(*suite_, hand_in_, resume_);
    }
    std::vector<Question> questions;
    for (const auto& [rank, call] : disputed()) {
        const Group& group = suite_->groups[rank];
        questions.push_back(
            {group.own_judge, &group.cases[call].arguments, &replies_[rank].calls[call].got});
    }
    return referee_job(*suite_, questions);
}

Result<void> Examination::take(const Run& run) {
    return read_events(run).map([&](std::vector<Event> events) {
        if (stage_ == Stage::calls) {
            take_calls(std::move(events), death_of(run));
        } else {
            take_rulings(events);
        }
    });
}

void Examination::take_calls(std::vector<Event> events, const Event& death) {
    // Only the first event is sure to come before any of the pupil's code has run.
    if (!events.empty() && events.front().kind == "survey") {
        take_survey(events.front());
    }
    const auto loaded = std::find_if(events.begin(), events.end(), is_kind("loaded"));
    const auto loading = std::span(events).first(loaded - events.begin());
    take_loading(loading);
    if (loaded == events.end()) {
        take_death_in_loading(loading, death);
        return;
    }
    report_.output = loaded->output;
    const bool has_ended = events.back().kind == "end";
    const std::size_t first_group = resume_.first_group;
    for (Event& event : std::span(events).subspan(loading.size())) {
        const bool is_in_group = resume_.first_group > first_group;
        if (event.kind == "absent") {
            absences_.push_back(std::move(event));
        } else if (event.kind == "group" && resume_.first_group < replies_.size()) {
            ++resume_.first_group;
        } else if (is_in_group && (event.kind == "result" || event.kind == "stop")) {
            replies_[resume_.first_group - 1].calls.push_back(std::move(event));
        } else if (is_in_group && event.kind == "clue" &&
                   replies_[resume_.first_group - 1].clues.size() < 2) {
            replies_[resume_.first_group - 1].clues.push_back(std::move(event));
        } else if (is_among(event.kind, "test seen test_stop")) {
            tests_.push_back(std::move(event));
        }
    }
    if (!has_ended && tests_.empty() && resume_.first_group > first_group) {
        replies_[resume_.first_group - 1].calls.push_back(death);
        resume_.stopped.insert(suite_->groups[resume_.first_group - 1].function);
        if (resume_.first_group < replies_.size() || !suite_->tests.empty()) {
            return;
        }
    } else if (!has_ended || tests_.empty() != suite_->tests.empty()) {
        const auto last = std::find_if(tests_.rbegin(), tests_.rend(), is_kind("test"));
        tests_.push_back({.kind = "test_stop",
                          .stop = death.stop,
                          .rank = last == tests_.rend() ? 0 : last->rank});
    }
    stage_ = Stage::rulings;
    if (disputed().empty()) {
        take_rulings({});
    }
}

void Examination::take_survey(const Event& event) {
    report_.comments = event.comments;
    assertions_ = event.assertions;
    for (FunctionReport& function : report_.functions) {
        if (const auto found = event.counts.find(function.name); found != event.counts.end()) {
            function.counts = found->second;
        }
    }
    if (event.stop != "syntax") {
        return;
    }
    report_.error = Error{verbatim(event.text), {event.line}};
    report_.error_cause = event.cause;
    const std::vector<std::string_view> lines = split(hand_in_.sources.front().text, '\n');
    if (event.line >= 1 && event.line <= std::ssize(lines)) {
        constexpr std::size_t shown = 200;
        report_.error_source = printable(trim(lines[event.line - 1]).substr(0, shown));
    }
}

void Examination::set_aside(const Event& event) {
    const auto is_same = [&](const Event& other) {
        return other.file == event.file && other.line == event.line;
    };
    // A statement that uses a function which is not written yet, or does not compile, tells
    // nothing new.
    const bool is_known =
        event.stop == "unwritten" || (report_.error && event.text.starts_with("NameError"));
    if (!is_known && set_aside_.size() < 1000 &&
        std::none_of(set_aside_.begin(), set_aside_.end(), is_same)) {
        set_aside_.push_back(event);
    }
}

void Examination::take_loading(std::span<const Event> events) {
    for (const Event& event : events) {
        if (event.kind == "set_aside") {
            set_aside(event);
        }
    }
}

void Examination::take_death_in_loading(std::span<const Event> events, const Event& death) {
    const auto last = std::find_if(events.rbegin(), events.rend(), is_kind("statement"));
    if (last == events.rend() || resume_.definitions_only) {
        report_.error = report_.error.value_or(Error{Message("marking.cannot_load")});
        stage_ = Stage::finished;
        return;
    }
    set_aside({.stop = death.stop, .file = last->file, .line = last->line});
    resume_.fatal.emplace_back(last->file, last->line);
    resume_.definitions_only = resume_.fatal.size() > most_fatal_statements;
}

void Examination::take_rulings(const std::vector<Event>& events) {
    const auto places = disputed();
    for (Replies& replies : replies_) {
        for (Event& call : replies.calls) {
            // Only the referee may fill these in.
            call.stop = call.kind == "result" ? "" : call.stop;
        }
    }
    for (std::size_t rank = 0; rank < places.size(); ++rank) {
        Event& result = replies_[places[rank].first].calls[places[rank].second];
        const bool is_ruled = rank < events.size() && events[rank].kind == "ruling";
        result.stop = is_ruled ? events[rank].stop : "form";
        result.wording = is_ruled ? events[rank].wording : Wording();
    }
    finish();
}

void Examination::finish() {
    const std::string& main = hand_in_.sources.front().path;
    const bool tries_nothing = suite_->groups.empty() && suite_->tests.empty() &&
                               suite_->exercise.bugs.empty() && suite_->exercise.trial == nullptr;
    for (FunctionReport& function : report_.functions) {
        const auto absence =
            std::find_if(absences_.begin(), absences_.end(),
                         [&](const Event& event) { return event.name == function.name; });
        if (absence != absences_.end()) {
            judge_stop(function, std::nullopt, *absence, main);
        } else if (tries_nothing) {
            function.fault.rule = Message("marking.no_tests");
        } else {
            function.verdict = Verdict::right;
            judge_cases(function, suite_->groups, replies_, main);
        }
    }
    judge_tests(report_.functions, *suite_, tests_, main);
    for (FunctionReport& function : report_.functions) {
        if (report_.error) {
            excuse_for_syntax(function);
        }
        function.passed_cases = function.verdict == Verdict::right
                                    ? function.cases
                                    : std::clamp(function.cases - 1, 0, function.passed_cases);
    }
    note_set_aside(report_, set_aside_, main);
    stage_ = Stage::finished;
    replies_.clear();
    tests_.clear();
}

}  // namespace marelle::marking
