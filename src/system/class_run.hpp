#pragma once

#include <functional>
#include <memory>
#include <span>

#include "marking/run/check.hpp"
#include "marking/run/marking.hpp"
#include "system/sandbox.hpp"

namespace marelle::marking {

using SharedSuite = std::shared_ptr<const Suite>;

/// Runs the exercise's own Python, and says what is wrong with it if something is.
Result<SharedSuite> prepare(const Exercise& exercise, const Sandbox& sandbox);

/// Marks a hand-in and its rivals, in as many runs of Python as it takes. Fails only if Python
/// cannot be run.
Result<Report> mark_one(const SharedSuite& suite, const Sandbox& sandbox, const HandIn& hand_in,
                        Depth depth = Depth::full);

/// Marks the hand-ins on every core, or on as many threads as the system gives. Their reports go
/// to `take` in order, on the calling thread, as soon as they are ready.
Result<void> mark_class(const SharedSuite& suite, const Sandbox& sandbox,
                        std::span<const HandIn> hand_ins, const std::function<void(Report)>& take,
                        Depth depth = Depth::full);

/// Marks the exercise's own model, starter and known bugs.
Result<std::vector<Finding>> check_exercise(const SharedSuite& suite, const Sandbox& sandbox);

}  // namespace marelle::marking
