#pragma once

#include "marking/classroom/classroom.hpp"

/// A marking as a JSON document. It has the pupils' code and all that the teacher did, but no
/// verdicts: they are worked out again. docs/storage.md describes it.
namespace marelle::marking {

inline constexpr int marking_version = 2;

std::string save_marking(const Classroom& room);

/// The marking in `text`, whose rows all wait. `exercise` must outlive it. Version 1 did not hold
/// the `checksums` of its PDFs, which are given by serial.
Result<Classroom> open_marking(const Exercise& exercise, std::string_view text,
                               const std::map<int, std::string>& checksums = {});

}  // namespace marelle::marking
