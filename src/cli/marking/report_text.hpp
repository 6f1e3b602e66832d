#pragma once

#include <span>
#include <string>

#include "marking/report/report.hpp"
#include "terminal/terminal.hpp"

namespace marelle::cli {

/// One pupil's report. With `briefly`, the functions that are right get no line.
std::string report_text(const marking::Exercise& exercise, const marking::Report& report,
                        bool briefly, const Terminal& terminal);

/// A line for each pupil, a column for each function, and the totals.
std::string class_table(const marking::Exercise& exercise, std::span<const marking::Report> reports,
                        const Terminal& terminal);

}  // namespace marelle::cli
