#pragma once

#include "games/cheese/hints/lesson.hpp"
#include "terminal/terminal.hpp"

namespace marelle::cheese {

/// In the order of the values of `--part`.
enum class Part { watch, practise, compare };

struct Teaching {
    /// The part to open first; line by line, the only one.
    std::optional<Part> part;
    /// The number of the first row and column.
    int first = 1;
    /// The time of a step when the table fills itself.
    screen::Milliseconds delay{1000};
};

/// Gives the lesson, until the pupil leaves it or its last line is printed.
void teach(const Lesson& lesson, const Teaching& teaching, Terminal& terminal);

}  // namespace marelle::cheese
