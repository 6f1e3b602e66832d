#pragma once

#include <optional>
#include <string_view>

#include "marking/report/report.hpp"
#include "marking/run/stop.hpp"

/// Puts into words why a pupil's code did not finish.
namespace marelle::marking {

/// What a stop's sentence depends on.
struct Circumstances {
    /// The path of the marked file, and the version of the Python that ran it.
    std::string_view main;
    std::string_view python;
    /// True if a part of that file does not compile.
    bool is_broken = false;
};

/// A line, with its file unless that is `main`.
Message where(std::string_view file, int line, std::string_view main);

/// Which of Marelle's limits a stop met, as the end of a sentence. `python` may be empty.
Message explain_limit(const Stop& stop, std::string_view python);

/// Why a top-level statement was set aside: the whole sentence, and its last part.
Message explain_set_aside(const Stop& stop, const Circumstances& circumstances);
Message explain_cause_of_aside(const Stop& stop, std::string_view python = "");

/// Gives `function` the verdict of a call that did not return, or that could not be made. A limit
/// gives none: it is only noted, and no later stop is held against that function.
void judge_stop(FunctionReport& function, std::optional<Example> example, const Stop& stop,
                const Circumstances& circumstances);

}  // namespace marelle::marking
