#pragma once

#include <span>

#include "marking/exercises/exercise.hpp"

/// `tkinter`, `turtle` and the Tk under them, for the jobs that need them.
namespace marelle::marking {

/// False if neither module is named by the exercise, by the first of `sources`, by one that has
/// tests, or by a file that those name.
bool may_need_toolkit(const Exercise& exercise, std::span<const TextFile> sources);

/// Their sources, by the path under which they are imported. It is empty in the workshop, whose
/// Python has them already.
Json toolkit_files();

}  // namespace marelle::marking
