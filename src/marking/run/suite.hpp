#pragma once

#include <map>
#include <string>
#include <vector>

#include "marking/exercises/exercise.hpp"
#include "marking/run/events.hpp"

namespace marelle::marking {

/// The calls of one `cases(…)`, smallest first, so that the first to fail is the one to show.
struct Group {
    std::string function;
    /// What is called in the function's place, and how a pupil reads that call.
    std::string probe;
    std::string shown;
    /// One of the engine's judges, or the name of one of the exercise's, or neither.
    const Judge* judge = nullptr;
    std::string own_judge;
    const Board* shrinker = nullptr;
    Wording if_slow;
    bool may_change = false;
    /// True if the model's answer would give the exercise away.
    bool hides_expected = false;
    int steps = limits::steps;
    std::vector<Case> cases;
    /// The cases' arguments, as the harness takes them. `seal` sets it.
    std::string calls;

    void seal();
};

/// An assertion of `tests` or `secrets`.
struct Site {
    /// The engine compares what was seen with `expected`, unless the test `computed` that itself.
    enum class Form { equal, is, truth, computed };

    Form form = Form::truth;
    Value expected;
    /// The function that it seems to be about.
    std::string function;
    /// Its test, the part of it that is looked at, and its message.
    std::string source;
    std::string shown;
    std::string message;
    /// True if that part may be the very result of a call.
    bool direct = false;
    /// True if every right program reaches it.
    bool required = false;
};

/// An exercise whose Python has been run once: all that marking a pupil needs. The answers never
/// leave it.
struct Suite {
    Exercise exercise;
    std::vector<Group> groups;
    std::vector<Site> sites;
    /// For each top-level statement of the tests, the function that it seems to be about.
    std::vector<std::string> statements;
    /// For the harness alone: the tests, the model and its bugs, the trial of the window, and the
    /// harness's own modules, compiled.
    std::string tests;
    std::string variants;
    std::string window;
    std::map<std::string, std::string> compiled;
};

/// The suite that a run of `preparation_job` gave, or what is wrong with the exercise's Python.
Result<Suite> read_suite(const Exercise& exercise, const Run& run);

}  // namespace marelle::marking
