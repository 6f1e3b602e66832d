#include "marking/run/marking.hpp"

#include "marking/report/notes.hpp"
#include "marking/run/trial.hpp"

namespace marelle::marking {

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
        function.verdict != Verdict::missing && function.verdict != Verdict::unmarked) {
        trial_ = exercise.trial->begin(exercise.trial_settings, *suite_, hand_in_);
    }
    if (trial_ && !trial_->is_finished()) {
        return;
    }
    if (trial_) {
        trial_->judge(function);
    }
    phase_ = Phase::shrinking;
}

void Marking::advance() {
    const Exercise& exercise = suite_->exercise;
    if (phase_ == Phase::examination && examination_.is_finished()) {
        report_ = examination_.report();
        // A syntax error has a line, and leaves the rest of the files to try.
        const bool has_run = !report_.error || report_.error->place.line > 0;
        phase_ = has_run ? Phase::trial : Phase::finished;
        if (has_run && exercise.has_model()) {
            report_.own_tests = no_own_tests(exercise);
        }
    }
    if (phase_ == Phase::trial) {
        advance_trial();
    }
    while (phase_ == Phase::shrinking && (!shrinking_ || shrinking_->is_finished())) {
        if (shrinking_) {
            report_.functions[shrunk_functions_++] = shrinking_->function();
            shrinking_.reset();
        }
        if (depth_ == Depth::status || shrunk_functions_ == report_.functions.size()) {
            phase_ = Phase::window;
        } else {
            shrinking_.emplace(suite_, hand_in_, report_.functions[shrunk_functions_]);
        }
    }
    if (phase_ == Phase::window && (suite_->window.empty() || !hand_in_.window)) {
        phase_ = Phase::own_tests;
    }
    if (phase_ == Phase::own_tests) {
        advance_own_tests();
    }
}

void Marking::advance_own_tests() {
    const bool is_wanted = depth_ == Depth::full || suite_->exercise.kind == ExerciseKind::test;
    if (!own_tests_ && is_wanted && report_.own_tests) {
        own_tests_.emplace(suite_, hand_in_, examination_);
    }
    if (own_tests_ && !own_tests_->is_finished()) {
        return;
    }
    if (own_tests_) {
        report_.own_tests = own_tests_->result();
    }
    phase_ = Phase::finished;
}

std::optional<std::string> Marking::next_job() const {
    switch (phase_) {
        case Phase::examination:
            return examination_.job();
        case Phase::trial:
            return trial_->job();
        case Phase::shrinking:
            return shrinking_->job();
        case Phase::window:
            return window_.job(*suite_, hand_in_, report_);
        case Phase::own_tests:
            return own_tests_->job();
        case Phase::finished:
            break;
    }
    return std::nullopt;
}

Result<void> Marking::take(const Run& run) {
    if (depth_ == Depth::full && !suite_->flaws.empty()) {
        return check_soundness(*suite_);
    }
    Result<void> taken;
    if (phase_ == Phase::examination) {
        taken = examination_.take(run);
    } else if (phase_ == Phase::trial) {
        taken = trial_->take(run);
    } else if (phase_ == Phase::shrinking) {
        taken = shrinking_->take(run);
    } else if (phase_ == Phase::window) {
        taken = window_.take(run, suite_->exercise).map([this](std::optional<WindowReport> window) {
            report_.window = std::move(window);
            phase_ = report_.window ? Phase::own_tests : Phase::window;
        });
    } else if (phase_ == Phase::own_tests) {
        taken = own_tests_->take(run);
    }
    return taken.map([this] { advance(); });
}

Report Marking::report() const {
    Report report = report_;
    conclude(report, suite_->exercise, hand_in_);
    return report;
}

}  // namespace marelle::marking
