#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "marelle/result.hpp"
#include "marking/cases.hpp"

namespace marelle::marking {

/// `unmarked` is for the functions of a file that could not be run at all.
enum class Verdict { right, wrong, missing, raised, too_slow, unmarked };

/// `error`: nothing could be run. `timeout`: a function was too slow.
enum class Status { passed, failed, timeout, error };

/// The smallest call that went wrong.
struct Example {
    Case call;
    /// Nothing if the call did not return.
    std::optional<Value> got;
    /// The arguments as the call left them, if it changed them.
    std::vector<Value> after;
    /// The start of what the call printed.
    std::string output;
};

/// What can be counted of one function without running it.
struct Counts {
    bool docstring = false;
    int assertions = 0;
    /// The exercise's other functions that it calls, itself or not.
    std::vector<std::string> calls;
    /// Where the marked file defines it. Python keeps the last.
    std::vector<std::int64_t> lines;
    /// True if it has a `return` of something else than None.
    bool returns_a_value = false;
};

struct FunctionReport {
    std::string name;
    Verdict verdict = Verdict::unmarked;
    /// How many calls it has to get right.
    int cases = 0;
    std::optional<Example> example;
    /// What is wrong, unless it is right or unmarked.
    Fault fault;
    /// The line of the marked file to look at, such as the one where it stopped; 0 if there is
    /// none.
    int line = 0;
    /// Likely causes.
    std::vector<Message> notes;
    Counts counts;
};

/// All that is said of one pupil's work. It holds no grade.
struct Report {
    std::string pupil;
    std::string file;
    Status status = Status::error;
    /// Why nothing could be run, and the line of the file that it is about.
    std::optional<Error> error;
    std::string error_source;
    /// True if that is because a file could not be read.
    bool unreadable = false;
    std::vector<FunctionReport> functions;
    /// What was left out, and other remarks that change no verdict.
    std::vector<Message> notes;
    /// The start of what the files printed while they were loaded.
    std::string output;
    /// How many of the pupil's own top-level assertions fail.
    int failed_assertions = 0;
    /// The pupil's other files that define the functions.
    std::vector<std::string> passed_over;
    int comments = 0;
    bool has_interface = false;
    bool has_report = false;
};

/// The fixed word of JSON, and the word for people.
std::string_view name_of(Verdict verdict);
std::string_view name_of(Status status);
Message label_of(Verdict verdict);

/// The report's status for people, which tells apart the reasons why nothing was run.
Message label_of(const Report& report);

/// The call of the function's example, as Python. A large grid is only given by its size.
Message call_of(const FunctionReport& function);

/// The number of functions that are right.
int count_right(const Report& report);

/// The countable criteria, a short sentence each.
std::vector<Message> criteria_of(const Exercise& exercise, const Report& report);

/// The report as one line of JSON, which docs/marking.md describes.
std::string to_json(const Exercise& exercise, const Report& report, Language language);

/// The class's table for a spreadsheet: UTF-8 with a BOM, semicolons, and no cell that could be
/// taken for a formula.
std::string to_csv(const Exercise& exercise, std::span<const Report> reports, Language language);

}  // namespace marelle::marking
