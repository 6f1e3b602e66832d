#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "marelle/cheese.hpp"

namespace marelle::cheese {

/// One step of the worked example: a cell of the table is filled, or the path goes one cell back.
struct LessonStep {
    Position cell;
    /// The cell's value in the table.
    Score value = 0;
    /// The neighbours above and on the left that are in the grid.
    std::vector<Position> neighbours;
    /// The one that wins; nothing on the start.
    std::optional<Position> chosen;
    /// The formula with its numbers; empty while the path is rebuilt.
    std::string formula;
    Message text;
};

/// The usual ways of getting an entry wrong.
enum class Slip {
    not_a_number,
    counted_start,
    added_both,
    forgot_cheese,
    took_worse,
    took_diagonal,
    extra_cheese,
    cell_only,
    not_a_neighbour,
    other,
};

/// The slip's fixed English name.
std::string_view name_of(Slip slip);

/// The answer to a pupil's entry. A wrong one is explained without giving the right one away.
struct Feedback {
    /// Nothing if the entry is right.
    std::optional<Slip> slip;
    Message text;
};

/// Teaches the table of one grid. Every `cell` given to it must be in that grid.
class Lesson {
public:
    /// With `from_zero`, sentences number rows and columns from 0, as Python does.
    explicit Lesson(Puzzle puzzle, bool from_zero = false);

    const Hunt& hunt() const { return hunt_; }

    /// The formula for any cell, under this grid's rules.
    Message formula() const;

    /// How `cell` of the table is filled.
    LessonStep fill_step(Position cell) const;

    /// Where the best path to `cell` comes from.
    LessonStep rebuild_step(Position cell) const;

    /// Judges what a pupil typed in `cell` of the table.
    Feedback judge_entry(Position cell, std::string_view entry) const;

    /// Judges a step back from `cell`. On a tie either neighbour is right.
    Feedback judge_step_back(Position cell, Position back_to) const;

private:
    Score at(Position cell) const { return hunt_.dp_table()[cell]; }
    Score gain(Position cell) const { return hunt_.cell_value(cell.row + 1, cell.column + 1); }
    LessonStep bare_step(Position cell) const;
    std::string formula_of(const LessonStep& step) const;
    Message gain_sentence(Position cell) const;
    Message better_word() const;
    Slip slip_of(const LessonStep& step, Score entry) const;

    Hunt hunt_;
    bool weighted_;
    int first_number_;
};

}  // namespace marelle::cheese
