#include "marking/run/marking.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "marking/report/notes.hpp"
#include "marking/run/stops.hpp"
#include "marking/run/trial.hpp"

namespace marelle::marking {
namespace {

/// The score of a pupil who has no tests.
OwnTests no_own_tests(const Exercise& exercise) {
    OwnTests tests{.bugs = static_cast<int>(exercise.bugs.size())};
    for (const Bug& bug : exercise.bugs) {
        tests.missed.push_back(bug.nudge.message());
    }
    return tests;
}

}  // namespace

Marking::Marking(std::shared_ptr<const Suite> suite, HandIn hand_in, Depth depth)
    : suite_(std::move(suite)),
      hand_in_(std::move(hand_in)),
      depth_(depth),
      examination_(suite_, hand_in_),
      report_(examination_.report()) {
    advance();
}

void Marking::advance_trial() {
    const Exercise& exercise = suite_->exercise;
    FunctionReport& function = report_.functions.back();
    if (!trial_ && exercise.trial != nullptr && !report_.error &&
        function.verdict != Verdict::missing) {
        trial_ = exercise.trial->begin(exercise.trial_settings, *suite_, hand_in_);
    }
    if (trial_ && !trial_->is_finished()) {
        return;
    }
    if (trial_) {
        trial_->judge(function);
    }
    stage_ = Stage::shrinking;
}

void Marking::advance() {
    const Exercise& exercise = suite_->exercise;
    if (stage_ == Stage::examination && examination_.is_finished()) {
        report_ = examination_.report();
        // A syntax error has a line, and leaves the rest of the files to try.
        const bool has_run = !report_.error || report_.error->place.line > 0;
        stage_ = has_run ? Stage::trial : Stage::finished;
        if (has_run && exercise.has_model()) {
            report_.own_tests = no_own_tests(exercise);
        }
    }
    if (stage_ == Stage::trial) {
        advance_trial();
    }
    while (stage_ == Stage::shrinking && (!shrinking_ || shrinking_->is_finished())) {
        if (shrinking_) {
            report_.functions[shrunk_functions_++] = shrinking_->function();
            shrinking_.reset();
        }
        if (depth_ == Depth::status || shrunk_functions_ == report_.functions.size()) {
            stage_ = Stage::window;
        } else {
            shrinking_.emplace(suite_, hand_in_, report_.functions[shrunk_functions_]);
        }
    }
    if (stage_ == Stage::window && (suite_->window.empty() || !hand_in_.window)) {
        stage_ = Stage::own_tests;
    }
    const bool wants_tests = depth_ == Depth::full || exercise.kind == ExerciseKind::test;
    if (stage_ == Stage::own_tests &&
        !(wants_tests && report_.own_tests && examination_.assertions() > 0)) {
        stage_ = Stage::finished;
    }
}

std::optional<std::string> Marking::next_job() const {
    switch (stage_) {
        case Stage::examination:
            return examination_.job();
        case Stage::trial:
            return trial_->job();
        case Stage::shrinking:
            return shrinking_->job();
        case Stage::window:
            return window_job(*suite_, hand_in_, examination_.resume());
        case Stage::own_tests:
            return own_tests_job(*suite_, hand_in_, examination_.resume());
        case Stage::finished:
            break;
    }
    return std::nullopt;
}

Result<void> Marking::take(const Run& run) {
    Result<void> taken;
    if (stage_ == Stage::examination) {
        taken = examination_.take(run);
    } else if (stage_ == Stage::trial) {
        taken = trial_->take(run);
    } else if (stage_ == Stage::shrinking) {
        taken = shrinking_->take(run);
    } else if (stage_ != Stage::finished) {
        taken = read_events(run).map([this](const std::vector<Event>& events) {
            stage_ == Stage::window ? take_window(events) : take_own_tests(events);
        });
    }
    return taken.map([this] { advance(); });
}

void Marking::take_window(const std::vector<Event>& events) {
    stage_ = Stage::own_tests;
    const Event event = events.empty() ? Event() : events.front();
    WindowReport& window = report_.window.emplace();
    window.verdict = is_among(event.name, "works same failed") ? event.name : "unjudged";
    window.text = Message("marking.window." + window.verdict)
                      .with("place", where(event, ""))
                      .with("error", event.text);
    window.cause = event.cause;
}

void Marking::take_own_tests(const std::vector<Event>& events) {
    stage_ = Stage::finished;
    OwnTests& tests = *report_.own_tests;
    if (events.empty() || events.back().kind != "end") {
        tests.has_run = tests.sound = false;
        return;
    }
    tests.count = std::min(events.back().rank, 100'000);
    std::vector<bool> is_caught(tests.missed.size());
    for (const Event& event : events) {
        const auto is_its_file = [&](const TextFile& file) { return file.path == event.file; };
        if (event.kind == "caught" && event.rank < std::ssize(is_caught)) {
            is_caught[event.rank] = true;
        } else if (event.kind == "unsound") {
            tests.sound = false;
            // The model was within reach of that run, so little of what it says is passed on.
            constexpr std::size_t most_shown = 5;
            if (tests.unsound.size() < most_shown &&
                std::any_of(hand_in_.sources.begin(), hand_in_.sources.end(), is_its_file)) {
                tests.unsound.push_back(
                    {event.file, event.line, where(event, hand_in_.sources.front().path)});
            }
        }
    }
    tests.missed.clear();
    for (std::size_t rank = 0; rank < is_caught.size(); ++rank) {
        if (!is_caught[rank]) {
            tests.missed.push_back(suite_->exercise.bugs[rank].nudge.message());
        }
    }
}

Report Marking::report() const {
    Report report = report_;
    conclude(report, suite_->exercise, hand_in_);
    return report;
}

}  // namespace marelle::marking
