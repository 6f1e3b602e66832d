#pragma once

#include "games/cheese/hints/lesson.hpp"
#include "screen/stage.hpp"

namespace marelle::cheese {

/// In the order of the values of `--part`.
enum class Part { watch, practise, compare };

struct Teaching {
    /// The part to open first.
    Part part = Part::watch;
    /// The number of the first row and column.
    int first = 1;
    /// The time of a step when the table fills itself.
    screen::Milliseconds delay{1000};
};

/// The lesson on the whole screen, until the pupil leaves it. `news` are said first.
void teach(const Lesson& lesson, Teaching teaching, screen::Stage& stage,
           std::vector<screen::Note> news = {});

}  // namespace marelle::cheese
