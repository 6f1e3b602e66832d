#pragma once

#include "marking/exercises/exercise.hpp"
#include "marking/python_text.hpp"

namespace marelle::marking {

/// Sets what the section `exercise` says. The given files get their paths, and no text yet.
Result<void> read_header(Exercise& exercise);

/// Sets the functions, from their sections or else from what the tests name, then the known bugs.
Result<void> read_functions(Exercise& exercise);
Result<void> read_bugs(Exercise& exercise);

/// Takes the line `points: 2` out of a section's `remarks`, and gives its number; 1 without it.
Result<int> take_points(const Section& section, std::vector<Remark>& remarks);

/// The words of a list such as `max, .sort, AST: for`, or what is wrong with one of them.
Result<std::vector<std::string>> read_forbidden(std::string_view list);

/// The classes that `source` defines at its margin.
std::vector<std::string> classes_in(std::string_view source);

}  // namespace marelle::marking
