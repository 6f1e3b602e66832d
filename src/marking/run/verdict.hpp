#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "marking/run/suite.hpp"

/// From what a pupil's code did to verdicts. `main` is the path of the marked file.
namespace marelle::marking {

/// What came back from the calls of one group.
struct Replies {
    /// A `result` or a `stop` for each case that was tried, in order. The result of a case that
    /// one of the exercise's judges refused has its `stop` and `wording`.
    std::vector<Event> calls;
    std::vector<Event> clues;
};

/// Judges `function` on its groups, each of which has its `replies` at the same rank.
void judge_cases(FunctionReport& function, std::span<const Group> groups,
                 std::span<const Replies> replies, std::string_view main);

/// Judges those of `functions` that are still right on the `events` of the exercise's tests.
void judge_tests(std::vector<FunctionReport>& functions, const Suite& suite,
                 std::span<const Event> events, std::string_view main);

/// Says why a wrong result is None, which explains more than the rule that it breaks.
void explain_none(FunctionReport& function, const Event& event);

}  // namespace marelle::marking
