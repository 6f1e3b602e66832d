#pragma once

#include <string>

#include "marking/report/report.hpp"
#include "marking/run/events.hpp"
#include "marking/run/jobs.hpp"

namespace marelle::marking {

/// The playing of a pupil's window. It takes a second run if the window shows a puzzle of its own,
/// which the exercise's game must first solve.
class WindowPlay {
public:
    /// `report` has the verdicts on the functions.
    std::string job(const Suite& suite, const HandIn& hand_in, const Report& report) const;

    /// The report, or nothing if there is another job to run.
    Result<std::optional<WindowReport>> take(const Run& run, const Exercise& exercise);

private:
    std::optional<Value> solution_;
};

}  // namespace marelle::marking
