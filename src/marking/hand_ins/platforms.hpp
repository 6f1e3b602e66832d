#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "marking/hand_ins/hand_in.hpp"

/// The names that learning platforms give to what they export. docs/classes.md lists them.
namespace marelle::marking {

struct Exported {
    std::string pupil;
    /// What tells the pupil from a namesake. Moodle's is its number for the participant.
    std::string id;
    bool is_moodle = false;
    /// The file's path as the pupil gave it, under its date if the platform keeps every attempt.
    std::string path;
    /// Canvas's number for the file, which grows with time; 0 elsewhere.
    std::int64_t upload = 0;
    /// True for the note that Blackboard adds to each attempt.
    bool is_receipt = false;
};

/// What `path` says, if a platform named one of its parts.
std::optional<Exported> exported_as(std::string_view path);

/// Moves the files that a platform named out of `files`, into a work for each pupil.
std::vector<Submission> take_exported(const Exercise& exercise, Outlines& files);

}  // namespace marelle::marking
