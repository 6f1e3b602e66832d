#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "marking/entry.hpp"
#include "marking/exercises/exercise.hpp"

namespace marelle::marking {

/// What can be told of a file from its name and the start of its lines, even if it does not
/// compile.
struct Outline {
    /// The entry's path, and the same with each of Moodle's pupils in one folder.
    std::string origin;
    std::string path;
    bool is_python = false;
    /// True for a notebook, or an archive that is not a zip. Its `fault` says so.
    bool is_foreign = false;
    /// True if it has the name that the statement gives to the file of the functions.
    bool has_usual_name = false;
    /// True if it is a file of the handout, as it was given.
    bool is_untouched = false;
    /// A Python file's content in UTF-8.
    std::string text;
    std::optional<Error> fault;
    /// How many of the exercise's functions it defines, and how many of them are still the
    /// starter's.
    int defined = 0;
    int unwritten = 0;
    /// The modules that it imports, by the first part of their names.
    std::set<std::string, std::less<>> imports;

    /// True if it holds some of the functions, and is not the starter.
    bool is_solution() const { return defined > 0 && !is_untouched; }
    /// True for a PDF that is not the statement.
    bool is_report() const;
    /// True if it opens a window.
    bool is_interface() const;
};

/// `as_python` reads it as Python whatever its name.
Outline outline_of(const Exercise& exercise, const Entry& entry, bool as_python = false);

}  // namespace marelle::marking
