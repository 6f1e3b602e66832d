#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "marking/cases.hpp"
#include "marking/hand_in.hpp"
#include "marking/report.hpp"

/// What the engine and the Python harness say to each other.
namespace marelle::marking {

namespace limits {
/// The turns of loops and calls of functions that one call may take. The slowest sensible
/// solutions take a third of this.
inline constexpr int steps = 1'000'000;
/// The processor time of all the calls to one function, outside a browser.
inline constexpr int seconds = 2;
/// What a front end keeps of one run's output.
inline constexpr std::size_t output_bytes = std::size_t{8} << 20;
}  // namespace limits

/// The Python program that reads a job on its standard input. Run under another name than
/// `__main__`, it only defines `serve(job, send_line)`.
std::string_view harness_program();

/// What an earlier run that died has taught.
struct Resume {
    /// The rank of the first function that is still to call.
    std::size_t first_function = 0;
    /// Top-level statements to leave out, by file and line.
    std::vector<std::pair<std::string, int>> fatal;
    /// Leaves out every top-level statement but `def` and `import`.
    bool definitions_only = false;
};

/// The job for one run of the harness. It holds arguments, and no answers.
std::string write_job(const Suite& suite, const HandIn& hand_in, const Resume& resume);

/// One line of the harness's output. The pupil's code can write any, so none is trusted.
struct Event {
    enum class Kind {
        start,
        /// The file does not compile.
        syntax,
        survey,
        /// A top-level statement is about to run; one did not finish.
        statement,
        set_aside,
        /// They have all run.
        loaded,
        /// The calls to the next function begin.
        function,
        /// A call returned; one did not.
        result,
        stop,
        /// The calls changed the variable or the cache `text`.
        keeps,
        end,
    };

    Kind kind = Kind::end;
    /// Why something did not finish: `raised`, `slow`, `input`, `missing`…
    std::string stop;
    std::string text;
    std::string file;
    /// Where it stopped; for a result, the `return` whose value was None.
    Place place;
    /// The function that `place` is in.
    std::string inside;
    Value got;
    /// The start of what was printed.
    std::string output;
    std::vector<Value> after;
    /// At the end: how many of the assertions that were counted never ran.
    int unrun = 0;
    int comments = 0;
    std::map<std::string, Counts, std::less<>> counts;
};

/// The lines of `output` that are events.
std::vector<Event> read_events(std::string_view output);

}  // namespace marelle::marking
