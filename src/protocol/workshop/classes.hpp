#pragma once

#include "marking/classroom/classroom.hpp"
#include "protocol/workshop/operations.hpp"

namespace marelle::protocol {

/// The class that a teacher is marking on one exercise.
struct OpenClass {
    OpenExercise* exercise = nullptr;
    marking::Classroom room;
    /// As it was before the last change, if that one can be undone.
    std::optional<marking::Classroom> before;
};

/// That of the exercise that the request names, after a `check` of the fields read so far.
Result<OpenClass*> class_of(Request& request);

/// The row of that class whose number the field gives.
Result<marking::Row*> row_at(Request& request, OpenClass& open, std::string_view path = "row");

/// What changes a class, and what only looks at it.
Operations class_operations();
Operations class_view_operations();

}  // namespace marelle::protocol
