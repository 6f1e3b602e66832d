#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "marking/exercises/exercise.hpp"

namespace marelle::marking {

/// The page of a site, which may hold the answer too: it is read, and not handed out.
inline constexpr std::string_view site_page = "index.md";

/// Nothing if the file at `path`, beside an exercise's Python, is no statement.
std::optional<Language> language_of_statement(std::string_view path);

/// The exercise that the folder or zip called `name` holds; or, with a `file`, the one of that
/// entry. Its Python is not run. `services` must outlive it.
Result<Exercise> load_exercise(std::string_view name, const std::vector<Entry>& entries,
                               const Services& services, std::string_view file = "");

/// True if `entries` are meant as an exercise, be it a faulty one, rather than as a pupil's work.
bool holds_exercise(const std::vector<Entry>& entries);

/// The paths of the other files that `entry` may have if it is an exercise's Python file or its
/// statement, so that a front end need not read all those around it.
std::vector<std::string> paths_wanted_by(const Entry& entry);

/// The language of the examiner's notes if `path` is where they are, in an exercise's folder.
std::optional<Language> language_of_notes(std::string_view path);

/// Of the `entries` that `exercise` was loaded from, those that it takes to load it again.
std::vector<Entry> entries_used_by(const Exercise& exercise, const std::vector<Entry>& entries);

/// Makes `entries` the built-in exercises, each in a folder. The program is built with those of
/// data/exercises. A page's engine has none, since the page of a test must not hold their answers.
void shelve(std::vector<Entry> entries);

/// The names of the built-in exercises; and the files, or the exercise, of one.
std::vector<std::string> built_in_names();
std::vector<Entry> built_in_entries(std::string_view name);
Result<Exercise> built_in_exercise(std::string_view name, const Services& services);

/// All of them, in teaching order.
Result<std::vector<Exercise>> course(const Services& services);

}  // namespace marelle::marking
