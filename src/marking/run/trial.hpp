#pragma once

#include <string>

#include "marking/report/report.hpp"
#include "marking/run/events.hpp"

namespace marelle::marking {

/// A game's own way to try a hand-in, for what calls and their results cannot tell. An exercise
/// asks for one with the key `trial`. It is driven like an `Examination`.
class Trial {
public:
    Trial() = default;
    Trial(const Trial&) = delete;
    Trial& operator=(const Trial&) = delete;
    virtual ~Trial() = default;

    virtual bool is_finished() const = 0;
    virtual std::string job() const = 0;
    virtual Result<void> take(const Run& run) = 0;

    /// Once it is finished, has the last word on what the exercise's tests found.
    virtual void judge(FunctionReport& function) const = 0;
};

}  // namespace marelle::marking
