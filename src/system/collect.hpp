#pragma once

#include <string>
#include <vector>

#include "marking/hand_in.hpp"

namespace marelle::marking {

/// The hand-ins at `path`: a Python file, a zip or a folder. Their `file` starts with `path`.
/// Links inside a folder are not followed, since they could lead to anyone's files.
Result<Sharing> collect(const Exercise& exercise, const std::string& path);

}  // namespace marelle::marking
