#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "marking/cases.hpp"
#include "marking/hand_in.hpp"
#include "marking/report.hpp"
#include "marking/transcript.hpp"

namespace marelle::marking {

/// How a run of the harness ended: by itself or in a crash, or because it took too long.
enum class Ending { exited, out_of_time };

/// The marking of one hand-in. A front end runs each job in a new interpreter:
///
///     while (const auto job = marking.next_job()) { run it; marking.take(output, ending); }
///
/// One run is enough, unless the pupil's code brings it down. The next then goes on after the
/// function or the statement that did so.
class Marking {
public:
    /// `suite` must outlive the marking.
    Marking(const Suite& suite, HandIn hand_in);

    /// The harness's input, or nothing once the report is complete.
    std::optional<std::string> next_job() const;

    /// Takes what the last job wrote. Fails if the harness never started, which is no fault of the
    /// pupil's.
    Result<void> take(std::string_view output, Ending ending);

    Report report() const;

private:
    void take_survey(const Event& event);
    void take_syntax_error(const Event& event);
    void take_loading(std::span<const Event> events, const std::optional<Event>& death);
    void take_calls(std::span<const Event> events);

    const Suite* suite_;
    HandIn hand_in_;
    Report report_;
    Resume resume_;
    std::vector<Event> set_aside_;
    int unrun_assertions_ = 0;
};

}  // namespace marelle::marking
