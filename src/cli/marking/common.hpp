#pragma once

#include "system/class_run.hpp"
#include "terminal/command.hpp"

namespace marelle::cli {

Result<Exit> run_exercise(Arguments& arguments, Terminal& terminal);
Result<Exit> run_mark(Arguments& arguments, Terminal& terminal);

bool is_built_in(const std::string& name);

/// The exercise that the first operand names: a built-in one, or else a path.
Result<marking::Exercise> exercise_of(const Arguments& arguments);

/// An exercise whose Python has been run, and the sandbox that the options ask for.
struct Bench {
    marking::Sandbox sandbox;
    marking::SharedSuite suite;
};

Result<Bench> bench_for(const marking::Exercise& exercise, const Arguments& arguments);

}  // namespace marelle::cli
