#pragma once

#include "marking/classroom/classroom.hpp"

/// What goes on pupils' records.
namespace marelle::marking {

/// Lets through the marks that are settled, and remembers who is left out.
class Gradebook {
public:
    /// The points to record for the pupil called `name`, if any.
    std::optional<Points> enter(const Mark& mark, const Message& name);

    /// How many were let through, and a sentence for each reason why some were not.
    int count() const { return count_; }
    std::vector<Message> notes() const;

private:
    int count_ = 0;
    std::vector<Message> unmarked_;
    std::vector<Message> provisional_;
};

struct MarkColumn {
    /// A line for each pupil of the list, in its order: the mark, `Abs`, or nothing.
    std::string text;
    /// Who is first and last, then who was left out and why.
    std::vector<Message> notes;
};

/// The marks to paste into a gradebook. Only a class list tells which line is whose.
Result<MarkColumn> mark_column(const Classroom& room, Language language);

/// Lets each provisional mark into gradebooks, for as long as it stays what it is now.
void accept_marks(Classroom& room);

}  // namespace marelle::marking
