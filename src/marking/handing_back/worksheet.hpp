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

/// Writes the comment and the mark of each pupil on their line, if the mark is settled, and tells
/// their row their number.
Result<FilledWorksheet> fill_worksheet(Classroom& room, std::string_view bytes);

/// The number under which Moodle gives the row's sheet to its pupil or its group; empty if it is
/// not known. An export numbers a group as it does a pupil, so its own only counts under a listed
/// name.
std::string moodle_number_of(const Row& row);

/// In a class that came from Moodle, the names of those who handed in and have no such number.
std::vector<Message> strangers_to_moodle(const Classroom& room);

}  // namespace marelle::marking
