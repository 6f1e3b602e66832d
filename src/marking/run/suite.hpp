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
    /// How many of the first cases take the model few steps.
    std::size_t light_cases = 0;
    /// The cases' arguments, as they stand in a job: JSON within a JSON string. `seal` sets it.
    std::string calls;

    void seal();
};

/// An assertion of the exercise's tests.
struct Site {
    /// The engine compares what was seen with what is expected, unless the test `computed` that.
    enum class Form { equal, is, truth, computed };

    struct Expectation {
        Value value;
        std::string message;
    };

    Form form = Form::truth;
    /// One for each turn if it is `replayed`, which is to say that its calls took the place of its
    /// test. Else one for every time.
    std::vector<Expectation> expected;
    bool is_replayed = false;
    /// The function that it seems to be about, and the part of its test that is looked at.
    std::string function;
    std::string shown;
    /// The functions that this part names, or that its variables came from; none if that is
    /// unknown.
    std::vector<std::string> suspects;
    /// True if that part may be the very result of a call.
    bool direct = false;
    /// True if every right program reaches it.
    bool required = false;
    /// False if it is no case of that function, as one that only serves to branch.
    bool counted = true;
    /// True if the statement that reaches it takes the model few steps.
    bool is_light = true;
};

/// A top-level statement of the tests.
struct TestStatement {
    /// The function that it seems to be about.
    std::string function;
    /// True if it takes the model few steps.
    bool is_light = true;
};

/// An exercise whose Python has been run once: all that marking a pupil needs. The answers never
/// leave it.
struct Suite {
    Exercise exercise;
    std::vector<Group> groups;
    std::vector<Site> sites;
    std::vector<TestStatement> statements;
    /// Tests that never run, that cannot fail, or that the model fails. With one, nobody is marked.
    std::vector<Error> flaws;
    /// For the harness alone: `env`, the tests, the model and its bugs, the trial of the window,
    /// and the harness's own modules, compiled.
    std::string env;
    std::string tests;
    std::string variants;
    std::string window;
    std::map<std::string, std::string> compiled;
};

/// The suite that a run of `preparation_job` gave, or what is wrong with the exercise's Python.
Result<Suite> read_suite(const Exercise& exercise, const Run& run);

/// Fails with the first of the suite's flaws.
Result<void> check_soundness(const Suite& suite);

}  // namespace marelle::marking
