#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "marking/hand_ins/outline.hpp"

namespace marelle::marking {

/// All that one pupil handed in.
struct Submission {
    /// The name of the pupil's file, folder or zip, or the one that a platform gives.
    std::string pupil;
    /// The platform's name for the pupil, if there is one; and whether that platform is Moodle.
    std::string id;
    bool is_from_moodle = false;
    /// The folder or zip, from where the entries' paths start.
    std::string origin;
    Outlines files;
    /// How much of each file's `origin` leads to what the teacher gave, and so names no pupil.
    std::size_t above = 0;

    /// Adds files. If one would take the path of another, they all go in a folder called `apart`.
    void add(Outlines more, std::string apart);
    /// The file with that `path`, or null.
    const Outline* file_at(std::string_view path) const;
};

/// Starts the `id` that only a work file gives. A pupil may have several, unlike a platform's.
inline constexpr std::string_view work_file_id = "work file ";

inline bool is_platform_id(std::string_view id) {
    return !id.empty() && !id.starts_with(work_file_id);
}

/// One version of a pupil's work, ready to be run.
struct HandIn {
    std::string pupil;
    /// The file to mark, from where the entries' paths start; the folder or zip if there is none.
    std::string file;
    /// That file first, then those that it may import, with paths from the pupil's folder.
    std::vector<TextFile> sources;
    /// Why there is nothing to mark.
    std::optional<Error> fault;
    /// True if that is because a file could not be read.
    bool unreadable = false;
    /// Other files that define the functions too.
    std::vector<std::string> passed_over;
    /// A window that was worked on, which may be one of the `sources` too.
    std::optional<TextFile> window;
    /// True for the window of the handout, as it was given.
    bool has_untouched_interface = false;
    bool has_report = false;
    /// The other versions to try, likeliest first. The best of all is the one that counts.
    std::vector<HandIn> rivals;
    /// The files that the code may open, with paths as in `sources`. One that was left out for its
    /// size has its `fault`, and no bytes.
    std::vector<Entry> data;
};

/// The likeliest version. It has no rivals if a date or the platform says which is the latest, or
/// if `chosen` is the path of a file.
HandIn hand_in_of(const Submission& work, std::string_view chosen = "");

/// The hand-in that `entries` make, when they are known to be one pupil's.
HandIn hand_in_of_all(const Exercise& exercise, const std::vector<Entry>& entries);

/// The hand-in of one pupil's `sources`, the file to mark first.
HandIn hand_in_of_sources(const Exercise& exercise, std::vector<TextFile> sources);

}  // namespace marelle::marking
