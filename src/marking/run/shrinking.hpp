#pragma once

#include "marking/run/examination.hpp"

namespace marelle::marking {

/// Looks for a smaller call than the one on which a function fails.
///
/// In each round a board proposes simpler calls, the model answers them, and the pupil's function
/// is examined on them like on any cases.
class Shrinking {
public:
    /// It is finished at once if the example of `function` cannot be made simpler.
    Shrinking(std::shared_ptr<const Suite> suite, HandIn hand_in, FunctionReport function);

    bool is_finished() const { return candidates_.empty(); }
    std::string job() const;
    Result<void> take(const Run& run);

    /// The report on the function, with the smallest example so far.
    const FunctionReport& function() const { return function_; }

private:
    void propose();
    void take_answers(const std::vector<Reply>& answers);
    void take_verdict();

    std::shared_ptr<const Suite> suite_;
    HandIn hand_in_;
    FunctionReport function_;
    const Group* group_ = nullptr;
    int rounds_left_ = 5;
    std::vector<Values> candidates_;
    std::optional<Examination> examination_;
};

}  // namespace marelle::marking
