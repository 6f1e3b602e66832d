#pragma once

#include <string_view>

#include "marking/run/events.hpp"

/// Puts into words why a pupil's code did not finish. `main` is the path of the marked file.
namespace marelle::marking {

/// The line of `event`, with its file unless that is `main`.
Message where(const Event& event, std::string_view main);

/// Why a top-level statement was set aside: the whole sentence, and its last part.
Message explain_set_aside(const Event& event, std::string_view main);
Message explain_cause_of_aside(const Event& event);

/// Gives `function` the verdict of a call that did not return, or that could not be made.
void judge_stop(FunctionReport& function, std::optional<Example> example, const Event& event,
                std::string_view main);

}  // namespace marelle::marking
