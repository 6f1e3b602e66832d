#pragma once

#include <functional>
#include <span>

#include "marking/hand_in.hpp"
#include "marking/report.hpp"
#include "system/sandbox.hpp"

namespace marelle::marking {

/// Marks one hand-in, in as many runs of Python as it takes. Fails only if Python cannot be run.
Result<Report> mark_one(const Suite& suite, const Sandbox& sandbox, const HandIn& hand_in);

/// Marks the hand-ins on every core. Their reports go to `take` in order, on the calling thread,
/// as soon as they are ready.
Result<void> mark_class(const Suite& suite, const Sandbox& sandbox,
                        std::span<const HandIn> hand_ins, const std::function<void(Report)>& take);

}  // namespace marelle::marking
