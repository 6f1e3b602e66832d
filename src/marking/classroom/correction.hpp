#pragma once

#include "marking/classroom/classroom.hpp"

namespace marelle::marking {

/// The same class, to be marked again with a corrected `exercise`, which must outlive it. All that
/// the teacher did stays. The scale follows the exercise, except where the teacher changed it.
Classroom with_exercise(Classroom room, const Exercise& exercise);

}  // namespace marelle::marking
