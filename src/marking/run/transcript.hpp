#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "marking/exercises/sections.hpp"
#include "marking/report/report.hpp"
#include "marking/run/events.hpp"

/// What the tasks `calls` and `referee` tell, as values.
namespace marelle::marking {

/// What was read in the pupil's files before any of their code ran.
struct Survey {
    /// The version of the Python that ran.
    std::string python;
    int comments = 0;
    int assertions = 0;
    std::map<std::string, Counts, std::less<>> counts;
    /// The first mistake of syntax, and whether it is in a notebook, where it stops only its cell.
    std::optional<Stop> syntax;
    bool is_in_a_cell = false;
};

/// What one call did.
struct Reply {
    /// Why it did not return.
    std::optional<Stop> stop;
    Value got;
    /// The arguments as it left them, if it changed them.
    Values after;
    std::string output;
    /// The line of the `return` that gave None.
    int none_line = 0;
    /// True if it went by an answer that a stand-in made up.
    bool is_made_up = false;
    /// What one of the exercise's judges has against it, once that judge has been asked.
    std::optional<Message> refusal;
    /// The line of `got` that the refusal is about, from 1; 0 if it names none.
    int refused_line = 0;
    std::optional<Dialogue> dialogue;
};

/// A likely cause of wrong results: a digit that meets one in quotes on that `line`, or the
/// reverse; the cache or the variable of that `name`, which lasts from one call to the next.
struct Clue {
    enum class Kind { bare, quoted, cache, variable };

    Kind kind = Kind::bare;
    int line = 0;
    std::string name;
};

/// What came back from one group of cases, in their order.
struct Replies {
    std::vector<Reply> calls;
    std::vector<Clue> clues;
};

/// What an assertion of the exercise saw, or why one of its statements stopped.
struct Sighting {
    /// False for a statement. `rank` is among the sites, or else among the statements.
    bool is_of_a_site = false;
    int rank = 0;
    /// The rank of the call among the site's, if the test was replaced by its calls.
    int turn = 0;
    Reply reply;
    /// What a test expects and finds, if it works that out itself; and its message.
    Value expected;
    bool holds = false;
    std::string remark;
    /// The last call of one of the exercise's functions. `is_direct` if the reply is that call's.
    std::string function;
    Values arguments;
    bool is_direct = false;
    /// True if a result claims to equal anything.
    bool cheats = false;
};

using StopsByFunction = std::map<std::string, Stop, std::less<>>;

/// One run of the task `calls`, as far as it went.
struct Transcript {
    std::optional<Survey> survey;
    /// The top-level statement that started last, by its `file` and `line`; and those set aside.
    std::optional<Stop> last_statement;
    std::vector<Stop> set_aside;
    /// What was printed while the files loaded; nothing if they never finished.
    std::optional<std::string> output;
    /// The functions that cannot be called, and those that rely on what a limit kept from running.
    StopsByFunction absences;
    StopsByFunction doubts;
    std::vector<Replies> groups;
    /// The rank of the statement of the tests that started last.
    std::optional<int> last_test;
    std::vector<Sighting> sightings;
    bool has_ended = false;
};

Result<Transcript> read_transcript(const Run& run);

/// A `result` or a `stop`.
Reply read_reply(const Json& line);

/// What the referee said to each of its questions, in order. A judge's answer is a `refusal`, or
/// none.
Result<std::vector<Reply>> read_referee(const Run& run);

/// A sentence of the teacher's, which comes as a pair.
Wording wording_member(const Json& line, const char* key);

}  // namespace marelle::marking
