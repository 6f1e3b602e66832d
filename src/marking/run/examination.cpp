#include "marking/run/examination.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "marking/python_text.hpp"

namespace marelle::marking {
namespace {

/// After this many deaths while loading, only definitions are run.
constexpr std::size_t most_fatal_statements = 2;
constexpr std::size_t most_notes_on_statements = 4;

void note_set_aside(Report& report, std::span<const Stop> stops,
                    const Circumstances& circumstances) {
    const std::size_t shown = std::min(stops.size(), most_notes_on_statements);
    for (const Stop& stop : stops.first(shown)) {
        report.notes.push_back(explain_set_aside(stop, circumstances));
    }
    if (shown < stops.size()) {
        report.notes.push_back(
            Message("marking.aside.more").with("count", static_cast<int>(stops.size() - shown)));
    }
    for (const Stop& stop : stops) {
        report.failed_assertions += stop.kind == StopKind::assertion ? 1 : 0;
    }
}

void note_syntax_error(Report& report, const Stop& stop, std::string_view source) {
    report.error = Error{verbatim(stop.text), {stop.line}};
    report.error_cause = stop.cause;
    const std::vector<std::string_view> lines = split(source, '\n');
    if (stop.line >= 1 && stop.line <= std::ssize(lines)) {
        constexpr std::size_t shown = 200;
        report.error_source = printable(trim(lines[stop.line - 1]).substr(0, shown));
    }
}

/// Takes back whatever was found of `function`, for the reason `limit`.
void leave_unjudged(FunctionReport& function, Message limit) {
    function = {.name = function.name,
                .verdict = Verdict::unjudged,
                .cases = function.cases,
                .passed_cases = function.passed_cases,
                .fault = {Message("marking.unjudged").with("cause", std::move(limit))},
                .counts = function.counts};
}

/// True if only the hidden tests, which a pupils' copy lacks, could say that `function` is right.
bool is_untried(const Exercise& exercise, const FunctionReport& function) {
    const bool is_program = exercise.functions.front().form == Function::Form::program;
    return exercise.is_pupils_copy && exercise.trial == nullptr && !is_program &&
           function.cases == 0 &&
           !words_in(exercise.section(SectionKind::tests).text).contains(function.name);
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
            function.cases += site.function == name && site.counted ? 1 : 0;
        }
    }
    return report;
}

Examination::Examination(std::shared_ptr<const Suite> suite, HandIn hand_in)
    : suite_(std::move(suite)),
      hand_in_(std::move(hand_in)),
      phase_(hand_in_.fault ? Phase::finished : Phase::calls),
      report_(blank_report(*suite_, hand_in_)),
      replies_(suite_->groups.size()) {}

std::vector<std::pair<std::size_t, std::size_t>> Examination::disputed() const {
    std::vector<std::pair<std::size_t, std::size_t>> places;
    for (std::size_t rank = 0; rank < replies_.size(); ++rank) {
        const Group& group = suite_->groups[rank];
        const std::vector<Reply>& calls = replies_[rank].calls;
        for (std::size_t call = 0; call < std::min(calls.size(), group.cases.size()); ++call) {
            if (!group.own_judge.empty() && !calls[call].stop &&
                !equal(calls[call].got, group.cases[call].expected)) {
                places.emplace_back(rank, call);
            }
        }
    }
    return places;
}

std::string Examination::job() const {
    if (phase_ == Phase::calls) {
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
    if (phase_ == Phase::rulings) {
        return read_referee(run).map([this](const auto& rulings) { take_rulings(rulings); });
    }
    return read_transcript(run).map(
        [&](Transcript transcript) { take_calls(std::move(transcript), death_of(run)); });
}

void Examination::take_calls(Transcript transcript, const Stop& death) {
    if (transcript.survey) {
        take_survey(*transcript.survey);
    }
    for (const Stop& stop : transcript.set_aside) {
        set_aside(stop);
    }
    if (!transcript.output) {
        take_death_in_loading(transcript, death);
        return;
    }
    report_.output = *transcript.output;
    absences_.merge(transcript.absences);
    doubts_.merge(transcript.doubts);
    const std::size_t first_group = resume_.first_group;
    for (Replies& replies : transcript.groups) {
        if (resume_.first_group < replies_.size()) {
            replies_[resume_.first_group++] = std::move(replies);
        }
    }
    sightings_ = std::move(transcript.sightings);
    const bool has_tests = !suite_->tests.empty();
    if (!transcript.has_ended && !transcript.last_test && resume_.first_group > first_group) {
        replies_[resume_.first_group - 1].calls.push_back({death});
        resume_.stopped.insert(suite_->groups[resume_.first_group - 1].function);
        if (resume_.first_group < replies_.size() || has_tests) {
            return;
        }
    } else if (!transcript.has_ended || transcript.last_test.has_value() != has_tests) {
        sightings_.push_back({.rank = transcript.last_test.value_or(0), .reply = {death}});
    }
    phase_ = Phase::rulings;
    if (disputed().empty()) {
        finish();
    }
}

void Examination::take_survey(const Survey& survey) {
    survey_ = survey;
    report_.python = survey.python;
    report_.comments = survey.comments;
    for (FunctionReport& function : report_.functions) {
        if (const auto found = survey.counts.find(function.name); found != survey.counts.end()) {
            function.counts = found->second;
        }
    }
}

void Examination::set_aside(const Stop& stop) {
    const auto is_same = [&](const Stop& other) {
        return other.file == stop.file && other.line == stop.line;
    };
    // A statement that uses a function which is not written yet, or does not compile, tells
    // nothing new.
    const bool is_known = stop.kind == StopKind::unwritten || (survey_.syntax && stop.lacks_a_name);
    if (!is_known && set_aside_.size() < 1000 &&
        std::none_of(set_aside_.begin(), set_aside_.end(), is_same)) {
        set_aside_.push_back(stop);
    }
}

void Examination::take_death_in_loading(const Transcript& transcript, Stop death) {
    if (!transcript.last_statement) {
        // None of the pupil's code has run.
        for (FunctionReport& function : report_.functions) {
            leave_unjudged(function, Message("marking.limit.harness"));
        }
        phase_ = Phase::finished;
        return;
    }
    if (resume_.definitions_only) {
        report_.error = Error{Message("marking.cannot_load")};
        phase_ = Phase::finished;
        return;
    }
    death.file = transcript.last_statement->file;
    death.line = transcript.last_statement->line;
    set_aside(death);
    if (const Function& first = suite_->exercise.functions.front();
        death.is_limit() && first.form == Function::Form::program) {
        doubts_.emplace(first.name, death);
    }
    resume_.fatal.emplace_back(death.file, death.line);
    resume_.definitions_only = resume_.fatal.size() > most_fatal_statements;
}

void Examination::take_rulings(const std::vector<Reply>& rulings) {
    const auto places = disputed();
    for (std::size_t rank = 0; rank < places.size(); ++rank) {
        Reply& reply = replies_[places[rank].first].calls[places[rank].second];
        // The judge may never end on an answer of the wrong form. It was not asked about the rest.
        if (rank <= rulings.size()) {
            reply.refusal = rank < rulings.size() ? rulings[rank].refusal : Message("marking.form");
            reply.refused_line = rank < rulings.size() ? rulings[rank].refused_line : 0;
        } else {
            reply.stop = {StopKind::overrun};
        }
    }
    finish();
}

void Examination::judge(const Circumstances& circumstances) {
    const bool tries_nothing = suite_->groups.empty() && suite_->tests.empty() &&
                               suite_->exercise.bugs.empty() && suite_->exercise.trial == nullptr;
    for (FunctionReport& function : report_.functions) {
        function.verdict = Verdict::right;
        if (const auto absence = absences_.find(function.name); absence != absences_.end()) {
            judge_stop(function, std::nullopt, absence->second, circumstances);
        } else {
            judge_cases(function, suite_->groups, replies_, circumstances);
        }
    }
    judge_tests(report_.functions, *suite_, sightings_, circumstances);
    for (FunctionReport& function : report_.functions) {
        if (function.verdict == Verdict::right &&
            (tries_nothing || is_untried(suite_->exercise, function))) {
            function.verdict = Verdict::unmarked;
            function.fault.rule = Message("marking.no_tests");
        }
    }
}

void Examination::finish() {
    const TextFile& main = hand_in_.sources.front();
    const Circumstances circumstances{main.path, survey_.python, survey_.syntax.has_value()};
    judge(circumstances);
    bool needs_broken_part = false;
    for (FunctionReport& function : report_.functions) {
        const auto doubt = doubts_.find(function.name);
        if (function.verdict == Verdict::right && function.limit) {
            leave_unjudged(function, *function.limit);
        } else if (function.example && doubt != doubts_.end()) {
            leave_unjudged(function, explain_limit(doubt->second, survey_.python));
        }
        needs_broken_part |= function.verdict == Verdict::unmarked;
        function.passed_cases =
            function.verdict == Verdict::right
                ? function.cases
                : std::clamp(function.cases - 1, 0,
                             function.verdict == Verdict::unmarked ? 0 : function.passed_cases);
    }
    if (survey_.syntax && (needs_broken_part || !survey_.is_in_a_cell)) {
        note_syntax_error(report_, *survey_.syntax, main.text);
    } else if (survey_.syntax) {
        survey_.syntax->file = main.path;
        set_aside_.insert(set_aside_.begin(), *survey_.syntax);
    }
    note_set_aside(report_, set_aside_, circumstances);
    phase_ = Phase::finished;
    replies_.clear();
    sightings_.clear();
}

}  // namespace marelle::marking
