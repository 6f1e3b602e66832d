#pragma once

#include "front/json.hpp"
#include "games/cheese/front/front.hpp"
#include "games/cheese/hints/lesson.hpp"
#include "games/cheese/solver/compare.hpp"

/// The JSON forms that the commands and the pages share.
namespace marelle::cheese {

Json values_json(const Grid<std::int32_t>& values);

/// Decimal digits, or null if the count is too large to be exact.
Json count_json(Count count);

/// Every step of the lesson.
Json lesson_json(const Lesson& lesson, Language language);
Json run_json(const MethodRun& run, Language language);

}  // namespace marelle::cheese
