#pragma once

#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "marking/hand_ins/hand_in.hpp"
#include "marking/run/suite.hpp"

/// What the engine asks of the Python harness. Each job is for a new interpreter.
namespace marelle::marking {

/// The Python program that reads a job on its standard input. Run under another name than
/// `__main__`, it only defines `serve(job, send_line)`.
std::string_view harness_program();

/// The sources of the harness's other modules, by name.
Json harness_modules();

/// Runs the exercise's own Python, for `read_suite`.
std::string preparation_job(const Exercise& exercise);

/// For the model, to answer a call; or with `got`, for one of the exercise's judges.
struct Question {
    std::string function;
    const Values* arguments = nullptr;
    const Value* got = nullptr;
};

/// Holds the model, and none of the pupil's code.
std::string referee_job(const Suite& suite, std::span<const Question> questions);

/// What earlier runs that died have taught.
struct Resume {
    /// The rank of the first group that is still to call, and the functions to call no more.
    std::size_t first_group = 0;
    std::set<std::string> stopped;
    /// Top-level statements to leave out, by file and line.
    std::vector<std::pair<std::string, int>> fatal;
    /// Leaves out every top-level statement but `def` and `import`.
    bool definitions_only = false;
};

/// Holds the pupil's code, arguments and tests, but no model and no answers.
std::string calls_job(const Suite& suite, const HandIn& hand_in, const Resume& resume);
Json window_job(const Suite& suite, const HandIn& hand_in);

/// Holds the pupil's code and the model, so no text that comes back from it may be shown.
/// If the pupil's functions `are_right`, the tests are at last tried on those too.
std::string own_tests_job(const Suite& suite, const HandIn& hand_in, const Resume& resume,
                          bool are_right);

/// Holds the pupil's code, and a game's Python `program`, whose `run(job, send)` does the work.
Json trial_job(const Suite& suite, const HandIn& hand_in, std::string_view program);

}  // namespace marelle::marking
