#pragma once

#include "marking/services.hpp"

namespace marelle::binero {

/// True for `"0"`, `"1"` and `""`.
bool is_classroom_cell(const marking::Value& value);

/// A judge for each of the assignment's six functions. Their sentences count as Python does.
std::vector<marking::Judge> exercise_judges();

}  // namespace marelle::binero
