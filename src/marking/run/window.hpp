#pragma once

#include "marking/report/report.hpp"
#include "marking/run/events.hpp"

namespace marelle::marking {

/// What a run of `window_job` found.
Result<WindowReport> read_window(const Run& run);

}  // namespace marelle::marking
