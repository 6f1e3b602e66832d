#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "marking/hand_ins/outline.hpp"

namespace marelle::marking {

using Files = std::vector<const Outline*>;

/// A folder or a zip.
struct Folder {
    /// What its files' paths start with: nothing, or a path and a slash.
    std::string prefix;
    std::string name;
    /// Its files at any depth, and those that are directly in it.
    Files all;
    Files loose;

    std::string inside(const Outline& file) const { return file.path.substr(prefix.size()); }
    bool is_zip() const { return lower_case(name).ends_with(".zip"); }
    /// Its name without `.zip`.
    std::string_view stem() const { return is_zip() ? stem_of(name) : name; }
};

/// The folder of `all`, whose paths start with `prefix`. The outlines must outlive it.
Folder make_folder(std::string prefix, std::string_view name, Files all);

/// The folders and zips directly in `folder`, by name.
std::vector<Folder> subfolders_of(const Folder& folder);

/// True if `file` is a module that `importer` imports, and is too far from a solution to be
/// someone's. The file that the statement names may keep more of its functions elsewhere.
bool helps(const Exercise& exercise, const Outline& file, const Outline& importer);

/// True if `file` only serves one of its `neighbours`: it `helps` it, or it imports it and defines
/// none of the functions, as a window or a file of tests does.
bool is_companion(const Exercise& exercise, const Outline& file, const Files& neighbours);

/// True if one of `files` passes `test`.
template <class Test>
bool any_file(const Files& files, const Test& test) {
    return std::any_of(files.begin(), files.end(),
                       [&](const Outline* file) { return test(*file); });
}

}  // namespace marelle::marking
