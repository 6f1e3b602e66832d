#pragma once

#include <string>
#include <vector>

#include "marking/hand_ins/hand_in.hpp"

namespace marelle::marking {

/// The hand-ins at `path`: a Python file, a zip or a folder. Their `file` starts with `path`.
/// Links inside a folder are not followed, since they could lead to anyone's files.
Result<Sharing> collect(const Exercise& exercise, const std::string& path);

/// The exercise at `path`: a Python file, or a folder or a zip that holds one.
Result<Exercise> read_exercise(const std::string& path, const Services& services);

}  // namespace marelle::marking
