#pragma once

#include <memory>
#include <optional>
#include <string>

#include "marking/run/own_tests.hpp"
#include "marking/run/shrinking.hpp"
#include "marking/run/window.hpp"

namespace marelle::marking {

/// `status` does no more than the status needs: it shrinks nothing, and tries the pupil's own tests
/// only where they are the exercise. It serves to check an exercise.
enum class Depth { status, full };

/// The marking of one hand-in. A front end runs each job in a new interpreter:
///
///     while (const auto job = marking.next_job()) { run it; marking.take(run); }
///
/// It examines the functions, holds the game's trial, shrinks the examples, then tries the window
/// and the pupil's tests.
class Marking {
public:
    Marking(std::shared_ptr<const Suite> suite, HandIn hand_in, Depth depth = Depth::full);

    /// The harness's input, or nothing once the report is complete.
    std::optional<std::string> next_job() const;

    /// Takes what the last job wrote. Fails if the harness never started, or if the exercise has a
    /// flaw and this is not its check.
    Result<void> take(const Run& run);

    bool is_finished() const { return phase_ == Phase::finished; }
    Report report() const;

private:
    enum class Phase { examination, trial, shrinking, window, own_tests, finished };

    /// Moves on to the first phase that has work to do.
    void advance();
    void advance_trial();
    void advance_own_tests();

    std::shared_ptr<const Suite> suite_;
    HandIn hand_in_;
    Depth depth_;
    Phase phase_ = Phase::examination;
    Examination examination_;
    Report report_;
    std::shared_ptr<Trial> trial_;
    std::optional<Shrinking> shrinking_;
    std::size_t shrunk_functions_ = 0;
    WindowPlay window_;
    std::optional<OwnTestsReview> own_tests_;
};

}  // namespace marelle::marking
