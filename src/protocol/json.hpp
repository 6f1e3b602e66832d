#pragma once

#include <span>
#include <string>

#include "base/json_fields.hpp"
#include "games/cheese/hints/lesson.hpp"
#include "games/cheese/solver/compare.hpp"
#include "games/maze/hints/explore.hpp"
#include "protocol/turn.hpp"

/// The JSON forms that `--json` and the page share. Their keys are promised to scripts.
namespace marelle::protocol {

/// A Binero or cheese cell, or several, as `[row, column]` from 1.
Json row_column(Position cell);
Json row_columns(std::span<const Position> cells);

/// A maze cell, or several, as `[x, y]` from 0.
Json xy(Position cell);
Json xys(std::span<const Position> cells);

Json level_json(std::optional<Level> level);
Json texts_json(std::span<const Message> messages, Language language);

/// A number, or its digits as a string where JavaScript would round it.
Json large_number(std::uint64_t number);

Json board_json(const std::optional<binero::Board>& board);
Json verdict_json(const binero::Verdict& verdict, Language language);
Json hint_json(const binero::Hint& hint, Language language);
Json hints_json(std::span<const binero::Hint> hints, Language language);
Json solution_json(const binero::Answer& answer, const binero::Diagnosis& diagnosis,
                   Language language);

Json walls_json(const maze::Walls& walls);
Json steps_json(std::span<const maze::Step> steps);

Json values_json(const Grid<std::int32_t>& values);
Json count_json(cheese::Count count);
Json lesson_json(const cheese::Lesson& lesson, Language language);
Json trial_json(const cheese::Trial& trial, Language language);

/// What the player sees. It holds no wall that was not met, and no answer before the end.
Json view_json(const AnySession& session, Language language);

/// Adds to `json` the error, the hint and the verdict of a turn.
void add_turn(Json& json, const Turn& turn, Language language);

}  // namespace marelle::protocol
