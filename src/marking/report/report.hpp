#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "marelle/result.hpp"
#include "marking/exercises/asked.hpp"
#include "marking/exercises/exercise.hpp"

namespace marelle::marking {

/// `unmarked` is for a function that could not be tried, as when it does not compile.
/// `unjudged` is for one that a limit of Marelle's kept from being judged: it is no fault.
enum class Verdict { right, wrong, missing, raised, too_slow, unmarked, unjudged };

/// `error`: the file does not compile, or nothing could be run. `timeout`: a function was too slow.
/// `absent`: a pupil of the class list handed in nothing. `unjudged`: something is, and nothing
/// else is wrong.
enum class Status { passed, failed, timeout, error, absent, unjudged };

/// The last call that a probe made to read what it prints, with all it takes to make it again.
struct Dialogue {
    /// As Python; empty if it has no name.
    std::string call;
    /// The lines that it read from the keyboard, and the harness's bookmark in the random numbers.
    Value typed;
    Value chance;
};

/// The smallest call that went wrong.
struct Example {
    Case call;
    /// What was tried as Python, if that is not simply the function on those arguments.
    std::string shown;
    /// False if the exercise hides it, or for a test that stopped before it said what it expects.
    bool has_expected = true;
    /// Nothing if the call did not return.
    std::optional<Value> got;
    /// The arguments as the call left them, if it changed them.
    std::vector<Value> after;
    /// The start of what the call printed.
    std::string output;
    /// The rank of its group of cases, if it may be shrunk.
    std::optional<std::size_t> group;
    std::optional<Dialogue> dialogue;
    /// True if one of the exercise's judges refused it, and the line of `got` that it blames, or 0.
    bool has_own_judge = false;
    int refused_line = 0;
};

/// The first of `after` that differs from what it was `before`.
const Value& first_changed(const Values& before, const Values& after);

/// Where a function uses a `word` that the exercise forbids.
struct ForbiddenUse {
    std::string word;
    std::string file;
    int line = 0;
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
    /// The name of its first parameter, and the line of a `...` that is still to fill in.
    std::string parameter;
    int blank_line = 0;
    std::optional<ForbiddenUse> forbidden;
};

struct FunctionReport {
    std::string name;
    Verdict verdict = Verdict::unmarked;
    /// How many calls and assertions it has to get right, and how many it does.
    int cases = 0;
    int passed_cases = 0;
    std::optional<Example> example;
    /// The share code of the puzzle on which a trial found it at its worst; empty without one.
    std::string puzzle;
    /// What is wrong, unless it is right.
    Fault fault;
    /// The line of the marked file to look at, such as the one where it stopped; 0 if there is
    /// none.
    int line = 0;
    /// Likely causes.
    std::vector<Message> notes;
    Counts counts;
    /// While it is being judged: the first of Marelle's limits that it met.
    std::optional<Message> limit;
};

/// How the pupil's assertions and doctests fare on the model and on the known bugs.
struct OwnTests {
    struct Test {
        std::string file;
        int line = 0;
        Message place;
        /// Why it is set aside, if it is.
        Message reason;
    };

    /// False if they could not be judged, which is no fault of the pupil's.
    bool has_run = true;
    int count = 0;
    /// True if none is false; else the first few that are.
    bool sound = true;
    std::vector<Test> unsound;
    /// The first few that neither hold on the model nor are false. They count for nothing.
    std::vector<Test> set_aside;
    /// Once every function is right: those that still fail on them. They change no mark.
    std::vector<Test> failing;
    /// How many bugs are known, and the nudge of each that no sound test catches.
    int bugs = 0;
    std::vector<Message> missed;

    int caught() const { return bugs - static_cast<int>(missed.size()); }
    /// All that in a sentence or two, without the nudges.
    Message summary() const;
};

enum class WindowVerdict { works, wrong, same, failed, unjudged };
inline constexpr std::array<std::string_view, 5> window_verdict_words{"works", "wrong", "same",
                                                                      "failed", "unjudged"};

/// What the pupil's window does on a winning and on a losing game.
struct WindowReport {
    struct Sayings {
        std::string winning;
        std::string losing;
    };

    WindowVerdict verdict = WindowVerdict::unjudged;
    Message text;
    Message cause;
    /// Its words, or else its new colours. Nothing if it could not be played both times.
    std::optional<Sayings> said;

    /// The verdict of a function whose sign and label suit this one.
    Verdict likeness() const;
    /// What it said each time, then the cause, as sentences.
    std::vector<Message> notes() const;
};

/// All that is said of one pupil's work. It holds no grade.
struct Report {
    std::string pupil;
    /// The file marked, and its path among the pupil's.
    std::string file;
    std::string path;
    /// The version of the Python that ran it; empty if none did.
    std::string python;
    Status status = Status::error;
    /// Why the file could not be run whole, the line that it is about, and the likely cause.
    std::optional<Error> error;
    std::string error_source;
    Message error_cause;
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
    /// Nothing if the exercise has no model, or no window was tried.
    std::optional<OwnTests> own_tests;
    std::optional<WindowReport> window;
};

/// The fixed word of JSON, and the word for people.
std::string_view name_of(Verdict verdict);
std::string_view name_of(Status status);
Message label_of(Verdict verdict);

/// The report's status for people, which tells apart the reasons why nothing was run.
Message label_of(const Report& report);

/// The call of the function's example, as Python: whole, or with a large grid only by its size.
std::string python_call_of(const FunctionReport& function);
Message call_of(const FunctionReport& function);

/// The number of functions that are right.
int count_right(const Report& report);

/// True if some function got a verdict.
bool was_run(const Report& report);

/// The board on which to draw the function's example, or null.
const Board* board_of(const Exercise& exercise, const FunctionReport& function);

/// The message of `error`, after its line if it has one.
Message at_its_line(const Error& error);

/// Each of `texts` as a message that is just that.
std::vector<Message> verbatim_each(std::span<const std::string> texts);

/// All that is wrong, a sentence each.
std::vector<Message> remarks_on(const Report& report);

/// The countable criteria that are `asked`, a short sentence each.
std::vector<Message> criteria_of(const Exercise& exercise, const Report& report, Asked asked);

/// The report, a function of it, and a line of the list of exercises, as docs/marking.md describes
/// them.
Json report_json(const Exercise& exercise, const Report& report, Language language);
Json function_json(const Exercise& exercise, const FunctionReport& function, Language language);
Json summary_json(const Exercise& exercise, Language language);

}  // namespace marelle::marking
