#pragma once

#include <string>

#include "marking/classroom/classroom.hpp"
#include "terminal/terminal.hpp"

namespace marelle::cli {

/// One pupil's report. With `briefly`, the functions that are right get no line.
std::string report_text(const marking::Exercise& exercise, const marking::Report& report,
                        bool briefly, const Terminal& terminal);

/// What follows the reports: for a class, its table, its commonest faults and who has the same
/// code; for one pupil, the mark.
std::string class_summary(const marking::Classroom& room, const Terminal& terminal);

}  // namespace marelle::cli
