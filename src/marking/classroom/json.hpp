#pragma once

#include "marking/classroom/classroom.hpp"

namespace marelle::marking {

/// A mark as a number, or null.
Json points_json(std::optional<Points> points);

/// A line of `mark --json`: the report, the mark, and who has the same code.
Json row_json(const Classroom& room, const Row& row, Language language);

}  // namespace marelle::marking
