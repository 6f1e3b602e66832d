#pragma once

#include <span>
#include <vector>

#include "marking/hand_ins/hand_in.hpp"
#include "marking/report/report.hpp"
#include "marking/run/suite.hpp"

/// Checks an exercise by marking its own files.
namespace marelle::marking {

/// The model answer, the starter, then each known bug. `Depth::status` is enough for them.
std::vector<HandIn> hand_ins_to_check(const Exercise& exercise);

/// What the `reports` on those hand-ins, in the same order, say of the exercise.
std::vector<Finding> findings_of(const Suite& suite, std::span<const Report> reports);

bool all_ok(std::span<const Finding> findings);

/// `ok`, and the `lines` of the findings.
Json findings_json(std::span<const Finding> findings, Language language);

}  // namespace marelle::marking
