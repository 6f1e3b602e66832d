#pragma once

#include <span>
#include <vector>

#include "marking/run/stops.hpp"
#include "marking/run/suite.hpp"
#include "marking/run/transcript.hpp"

/// From what a pupil's code did to verdicts.
namespace marelle::marking {

/// Judges `function` on its groups, each of which has its `replies` at the same rank.
void judge_cases(FunctionReport& function, std::span<const Group> groups,
                 std::span<const Replies> replies, const Circumstances& circumstances);

/// Judges those of `functions` that are still right on what the exercise's tests saw.
void judge_tests(std::vector<FunctionReport>& functions, const Suite& suite,
                 std::span<const Sighting> sightings, const Circumstances& circumstances);

/// Says why a wrong result is None, which explains more than the rule that it breaks.
void explain_none(FunctionReport& function, const Reply& reply);

/// `stop`, unless it is a recursion past Marelle's depth in a call that the model finds light: no
/// right answer goes that deep there.
Stop weighed(Stop stop, bool is_light);

}  // namespace marelle::marking
