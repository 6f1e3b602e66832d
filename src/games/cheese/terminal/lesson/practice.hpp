#pragma once

#include "games/cheese/terminal/lesson/table.hpp"

namespace marelle::cheese {

/// The part of the lesson where the pupil fills the table, then rebuilds a path. `Lesson` judges.
class Practice {
public:
    /// `lesson` must outlive it.
    Practice(const Lesson& lesson, int first) : lesson_(&lesson), first_(first) {}

    screen::Bindings keys();
    /// Nothing once it is done.
    std::optional<screen::Question> question();
    screen::Scene scene(const screen::Look& look) const;

private:
    Size size() const { return lesson_->hunt().dp_table().size(); }
    bool is_filling() const { return known_ < size().area(); }
    bool is_done() const { return !is_filling() && path_.back() == Position{0, 0}; }
    /// The cell to fill, or to step back from.
    Position cell() const { return is_filling() ? size().position_of(known_) : path_.back(); }

    void check_entry();
    void step_back(const screen::Key& key);
    /// Gives the answer for the cell in hand.
    void reveal();
    void answer(const std::string& line);
    /// Says what came of an answer; true if it was right.
    bool react(const Feedback& feedback);

    const Lesson* lesson_;
    int first_;
    std::size_t known_ = 0;
    std::string entry_;
    /// From the end backwards.
    std::vector<Position> path_{{size().rows - 1, size().columns - 1}};
    std::optional<screen::Note> reply_;
    int slips_ = 0;
    int shown_ = 0;
};

}  // namespace marelle::cheese
