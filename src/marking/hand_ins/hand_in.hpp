#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "marelle/result.hpp"
#include "marking/entry.hpp"
#include "marking/exercises/exercise.hpp"

namespace marelle::marking {

/// One pupil's work.
struct HandIn {
    /// The name of the pupil's file, folder or zip.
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
};

/// The content of a folder or a zip, shared out between pupils.
struct Sharing {
    std::vector<HandIn> hand_ins;
    /// The files and folders that went to no one. They may be the teacher's, so they fail nothing.
    std::vector<std::string> left_out;
};

/// The warning about the `left_out` of a sharing.
Message left_out_warning(const std::vector<std::string>& paths);

/// Shares out between pupils the content of the folder or zip called `name`, in the order of their
/// names. The entries' paths start inside it. It may be one pupil's or a whole class's.
Sharing find_hand_ins(const Exercise& exercise, std::string_view name,
                      const std::vector<Entry>& entries);

/// The hand-in that `entries` make, when they are known to be one pupil's.
HandIn hand_in_of_all(const Exercise& exercise, const std::vector<Entry>& entries);

/// The hand-in of one pupil's `sources`, the file to mark first.
HandIn hand_in_of_sources(const Exercise& exercise, std::vector<TextFile> sources);

/// The hand-in of one file. Among its `neighbours`, the other files of its folder, it only gets
/// the helper modules that it imports.
HandIn hand_in_of_file(const Exercise& exercise, const Entry& file,
                       const std::vector<Entry>& neighbours);

}  // namespace marelle::marking
