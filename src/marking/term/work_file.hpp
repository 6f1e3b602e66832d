#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "marking/hand_ins/hand_in.hpp"

/// The file in which the workshop saves all of a pupil's work. docs/storage.md gives its format.
namespace marelle::marking {

/// What a work file holds of one exercise.
struct ExerciseWork {
    /// The current code, the marked file first; none if the exercise is not begun.
    std::vector<Entry> code;
    /// The files that lie beside it, and the report, of which there is only the checksum.
    std::vector<Entry> beside;
    /// When it was saved, as `date_in` gives it; 0 if nothing says.
    std::int64_t saved = 0;
    int hints = 0;
    bool has_seen_model = false;
    /// It changes with `code` and `beside`. `seal` sets it.
    std::uint64_t digest = 0;

    void seal();
};

/// A work file as one pupil's. A pair's file makes two.
struct Portfolio {
    /// The later saves of the same work by the same pupil have the same.
    std::string key;
    /// Who it is, with no files. A partner has no `id`, and nor has a file of version 1.
    Submission owner;
    /// What the teacher should know of how it came.
    std::vector<Message> notes;
    /// By the `id_in_work_files` of their exercise.
    std::map<std::string, ExerciseWork> works;
};

struct WorkFiles {
    std::vector<Portfolio> portfolios;
    /// The bytes of each PDF, by its checksum.
    std::map<std::string, std::string> reports;
};

/// True if `entry` is meant as a work file, be it a damaged one.
bool is_work_file(const Entry& entry);

/// Reads the work files among the `entries` of the folder or zip called `name`. Each leaves a
/// hidden file in its place, so that ranks stay; a damaged one stays, with its fault.
WorkFiles take_work_files(const std::string& name, std::vector<Entry>& entries);

/// What is wrong with each damaged file that `take_work_files` left among the `entries`, then a
/// sentence, `term.left_out`, that names the other files.
std::vector<Error> leftovers_of(const std::vector<Entry>& entries);

/// The name of a built-in exercise, or the `work_id` of a teacher's own.
std::string id_in_work_files(const Exercise& exercise);

/// Stands for the exercise where pupils' names are read with none in view.
const Exercise& any_exercise();

}  // namespace marelle::marking
