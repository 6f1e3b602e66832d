#pragma once

#include "marking/exercises/exercise.hpp"

namespace marelle::marking {

/// Sets what the section `exercise` says. The given files get their paths, and no text yet.
Result<void> read_header(Exercise& exercise);

/// Sets the functions, from their sections or else from what the tests name, then the known bugs.
Result<void> read_functions(Exercise& exercise);
Result<void> read_bugs(Exercise& exercise);

/// True for a name that Python takes for a module or a function.
bool is_python_name(std::string_view name);

/// The classes that `source` defines at its margin.
std::vector<std::string> classes_in(std::string_view source);

}  // namespace marelle::marking
