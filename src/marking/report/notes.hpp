#pragma once

#include "marking/hand_ins/hand_in.hpp"
#include "marking/report/report.hpp"

namespace marelle::marking {

/// Gives a report whose verdicts are in its status, and the notes that look at it as a whole.
void conclude(Report& report, const Exercise& exercise, const HandIn& hand_in);

}  // namespace marelle::marking
