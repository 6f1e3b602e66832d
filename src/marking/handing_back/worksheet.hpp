#pragma once

#include "marking/classroom/classroom.hpp"

/// Moodle's grading worksheet: the CSV that it gives for marking offline, and takes back.
namespace marelle::marking {

struct FilledWorksheet {
    /// UTF-8 with commas, which is what Moodle reads unless it is told otherwise.
    std::string text;
    /// How many marks it got, then who got none and why.
    std::vector<Message> notes;
};

/// True if one of the first lines of `bytes` has the worksheet's headings, in French or in English.
bool is_worksheet(std::string_view bytes);

/// Writes each pupil's mark and comment on their line, and tells their row its participant's
/// number.
Result<FilledWorksheet> fill_worksheet(Classroom& room, std::string_view bytes);

}  // namespace marelle::marking
