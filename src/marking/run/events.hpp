#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "marking/exercises/sections.hpp"
#include "marking/report/report.hpp"

/// What the Python harness says to the engine.
namespace marelle::marking {

namespace limits {
/// The turns of loops and calls of functions that one call may take, unless the model needs many.
/// The slowest sensible solutions take a third of this.
inline constexpr int steps = 1'000'000;
/// The processor time of one call, outside a browser.
inline constexpr int seconds = 2;
/// What a front end keeps of one run's output.
inline constexpr std::size_t output_bytes = std::size_t{8} << 20;
}  // namespace limits

/// What one run of the harness wrote, and whether it was ended for taking too long.
struct Run {
    std::string_view output;
    bool out_of_time = false;
    /// What it asked of its job's machines, as the front end noted it.
    std::string_view tries;
};

/// One line of the harness's output. The pupil's code can write any, so none is trusted.
struct Event {
    /// The harness's modules say what each means: `survey`, `statement`, `result`, `stop`…
    std::string kind;
    /// Why something did not finish: `raised`, `slow`, `input`, `missing`…
    std::string stop;
    std::string text;
    /// The function that it is about, or the rank of the statement, assertion or bug.
    std::string name;
    int rank = 0;
    /// Where it stopped, and in which function; for a result, the `return` whose value was None.
    std::string file;
    int line = 0;
    std::string inside;
    /// The likely cause of a stop, and what a teacher's judge said.
    Message cause;
    Wording wording;
    Value got;
    Value expected;
    Values arguments;
    Values after;
    /// The start of what was printed.
    std::string output;
    /// For an assertion: whether it holds, if the harness decided; whether what it saw came
    /// straight from the call of `name`; whether that claims to equal anything.
    bool holds = false;
    bool direct = false;
    bool cheats = false;
    /// For the survey.
    int comments = 0;
    int assertions = 0;
    std::map<std::string, Counts, std::less<>> counts;
};

/// The fields of a line. One that is missing or of another type is empty.
const Json& member(const Json& object, const char* key);
std::string text_member(const Json& object, const char* key);
int count_member(const Json& object, const char* key);

Event read_event(const Json& line);

/// Gives each line of `run` after the first. Fails if the harness never started, which is no fault
/// of the code that it was to run.
Result<void> for_each_line(const Run& run, const std::function<void(const Json&)>& take);

Result<std::vector<Event>> read_events(const Run& run);

/// The stop that stands for the end of a run that did not finish.
Event death_of(const Run& run);

}  // namespace marelle::marking
