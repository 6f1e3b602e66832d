#pragma once

#include <span>

#include "games/cheese/hints/lesson.hpp"
#include "screen/page.hpp"

namespace marelle::cheese {

/// How far the table has got.
struct TableState {
    /// The cells filled, in reading order.
    std::size_t known = 0;
    /// The cell in hand and its neighbours.
    LessonStep step;
    /// What is rebuilt of the path.
    std::vector<Position> path;
    /// What stands in the cell in hand until it is known.
    std::string entry = "?";
};

/// The table over Rémy's grid: in each cell what it holds, then its value.
screen::Board table_board(const Lesson& lesson, const TableState& state, int first,
                          const screen::Look& look);

/// The formula of `step`, which only wraps before an equals sign.
Message formula_of(const LessonStep& step);

/// Says that the start is not counted, if it holds something that the formula would add.
std::optional<screen::Note> ignored_start_note(const Lesson& lesson);

/// What the signs of that board mean.
screen::Note table_legend(const Lesson& lesson);

}  // namespace marelle::cheese
