#pragma once

#include "marking/classroom/classroom.hpp"

/// A marking as a JSON document. It has the pupils' code and all that the teacher did, but no
/// verdicts: they are worked out again. docs/formats.md describes it.
namespace marelle::marking {

std::string save_marking(const Classroom& room);

/// The marking in `text`, whose rows all wait. `exercise` must outlive it.
Result<Classroom> open_marking(const Exercise& exercise, std::string_view text);

}  // namespace marelle::marking
