#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "marking/entry.hpp"
#include "marking/exercises/exercise.hpp"

namespace marelle::marking {

/// A file, and what can be told from its name and the start of its lines, even if it does not
/// compile.
struct Outline {
    /// The entry's rank and path; and its path among its pupil's files.
    int serial = 0;
    std::string origin;
    std::string path;
    bool is_python = false;
    /// A Python file's content in UTF-8, or a notebook's code.
    std::string text;
    /// Why it is not read, though it may hold code.
    std::optional<Error> fault;
    /// True if it is only marked when the teacher chooses it: the platform has a later one, or the
    /// teacher named another.
    bool is_set_aside = false;
    /// The `date_in` the entry's path.
    std::int64_t date = 0;
    /// A data file's bytes, or why they were not read; null for any other. Copies share them.
    std::shared_ptr<const Entry> data;
    /// That of the entry.
    std::string checksum;

    /// True if it has the name that the statement gives to the file of the functions.
    bool has_usual_name = false;
    /// True if it is a file of the handout, as it was given.
    bool is_untouched = false;
    /// The functions and classes that it defines, and the modules that it imports.
    std::set<std::string, std::less<>> defines;
    std::set<std::string, std::less<>> imports;
    /// How many of the exercise's functions it defines, apart from those left as they were given.
    int written = 0;

    /// True if it holds work on the functions.
    bool is_solution() const { return written > 0 || (has_usual_name && !is_untouched); }
    /// True for a PDF that is not the statement.
    bool is_report() const;
    /// True if it opens a window.
    bool is_interface() const;
    /// True if it imports `other`. For `Roy_binero.py`, `outils` may be `Roy_outils.py`.
    bool uses(const Outline& other) const;
};

/// True if `code` has the last part of `path` in a text, whole or between slashes.
bool names_file(std::string_view code, std::string_view path);

using Outlines = std::vector<Outline>;

/// Those of the entries that are not to be skipped. With `all_python`, names do not matter.
Outlines outlines_of(const Exercise& exercise, const std::vector<Entry>& entries,
                     bool all_python = false);

/// Works out what follows from each file's `path` and `text`.
void survey(const Exercise& exercise, Outlines& files);

}  // namespace marelle::marking
