#pragma once

#include <string_view>

#include "marking/exercises/exercise.hpp"

/// Keeps what pupils must not see out of what they are given, and sees that none of it is skipped.
namespace marelle::marking {

/// Sets `shared_env` and `withheld`. `page` is more prose that may mention a name to hand out.
void share_env(Exercise& exercise, std::string_view page);

/// Makes a hidden test of each section that would be skipped, if it holds an assertion or calls
/// one of `env`.
Result<void> find_hidden_tests(Exercise& exercise);

}  // namespace marelle::marking
