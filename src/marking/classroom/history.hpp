#pragma once

#include <deque>
#include <functional>

#include "marking/classroom/classroom.hpp"

namespace marelle::marking {

/// The states that a class can go back and forth between. What the teacher types for a pupil is no
/// step: it is written into every state, so that undoing a merge does not take back a comment.
class History {
public:
    bool can_undo() const { return !past_.empty(); }
    bool can_redo() const { return !future_.empty(); }

    /// Records the state that a step has just left.
    void remember(Classroom before);

    /// Each exchanges `room` with its neighbour, if it has one.
    void undo(Classroom& room);
    void redo(Classroom& room);

    /// Calls `write` on each row that stands for `row`, of the class `room`, in another state.
    void write_through(const Classroom& room, const Row& row,
                       const std::function<void(Row&)>& write);

    /// Calls `change` on every other state.
    void for_each(const std::function<void(Classroom&)>& change);

private:
    std::deque<Classroom> past_;
    std::deque<Classroom> future_;
};

}  // namespace marelle::marking
