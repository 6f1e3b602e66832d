#pragma once

#include "marking/classroom/history.hpp"
#include "marking/term/term.hpp"
#include "protocol/workshop/operations.hpp"

namespace marelle::protocol {

/// The class that a teacher is marking on one exercise.
struct OpenClass {
    OpenExercise* exercise = nullptr;
    marking::Classroom room;
    marking::History history;
    /// Set if it is the roll of that term.
    const marking::Term* term = nullptr;
};

inline constexpr int largest_number = 1 << 30;

/// That of the exercise that the field names, after a `check` of the fields read so far.
Result<OpenClass*> class_of(Request& request, std::string_view path = "exercise");

/// The roll of the term or one of its columns, if `name` is that of one; else null.
OpenClass* class_of_term(const std::string& name);

/// The checksum of each of a class's PDFs, by its serial.
std::map<int, std::string> reports_in(const marking::Classroom& room);

/// The class that is open on that exercise alone, or null.
const OpenClass* class_open_for(const OpenExercise& exercise);

/// The row of that class whose number the field gives.
Result<marking::Row*> row_at(Request& request, OpenClass& open, std::string_view path = "row");

/// As the teacher would type it; empty for none.
std::string figure_text(std::optional<marking::Points> points, Language language);

/// One of the teacher's edits, or a step back or forth; and all that is known of one pupil.
Result<Json> change_class(Request& request);
Result<Json> give_pupil(Request& request);

/// What changes a class, and what only looks at it.
Operations class_operations();
Operations class_view_operations();
/// What has to do with the class list and with gradebooks.
Operations gradebook_operations();
/// What has to do with a class over several exercises.
Operations term_operations();

/// What to run to play the game of the row that a request names: `main`, `files` and `data`.
Result<Json> give_pupils_game(Request& request);

}  // namespace marelle::protocol
