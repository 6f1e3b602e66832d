#pragma once

#include <span>
#include <string_view>

#include "marking/report.hpp"
#include "marking/transcript.hpp"

namespace marelle::marking {

/// Gives `function` its verdict from what happened during its calls: their results in order, then
/// maybe a stop. `main` is the path of the marked file.
void judge_function(FunctionReport& function, const Check& check, std::span<const Event> events,
                    std::string_view main);

/// Says why a top-level statement was set aside.
Message explain_set_aside(const Event& event, std::string_view main);

}  // namespace marelle::marking
