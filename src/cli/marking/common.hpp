#pragma once

#include "system/class_run.hpp"
#include "terminal/command.hpp"

namespace marelle::cli {

Result<Exit> run_exercise(Arguments& arguments, Terminal& terminal);
Result<Exit> run_mark(Arguments& arguments, Terminal& terminal);

/// The exercise that an operand names: a built-in one, or else a path.
Result<marking::Exercise> exercise_named(const std::string& name);

/// An exercise whose Python has been run, and the sandbox that the options ask for.
struct Bench {
    marking::Sandbox sandbox;
    marking::SharedSuite suite;
};

/// A fault is said to be in `name`, which is what the teacher typed for the exercise.
Result<Bench> bench_for(const marking::Exercise& exercise, const std::string& name,
                        const Arguments& arguments);

}  // namespace marelle::cli
