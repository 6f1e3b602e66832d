#pragma once

#include <string>

#include "marking/hand_ins/outline.hpp"

/// Whether a folder is one pupil's or holds several.
namespace marelle::marking {

/// A folder or a zip.
struct Folder {
    /// Its path, from where the entries' paths start, and its own name without `.zip`.
    std::string origin;
    std::string name;
    bool is_zip = false;
    /// Each file's `path` is its own name.
    Outlines loose;
    std::vector<Folder> folders;

    /// Its files at any depth, with their paths from here.
    Outlines all() const;
};

/// The folder or zip called `name` that holds `files`.
Folder make_folder(std::string_view name, Outlines files, const std::string& origin = "");

/// True if the folder or zip that the teacher gave holds several pupils.
bool is_class(const Exercise& exercise, const Folder& folder);

/// The same for one that is inside `parent`, a class, where it is taken for a pupil's if it can be.
bool is_group(const Exercise& exercise, const Folder& folder, const Folder& parent);

}  // namespace marelle::marking
