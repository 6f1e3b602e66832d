#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "marking/exercises/exercise.hpp"

/// What the name of a file or a folder says of whose it is.
namespace marelle::marking {

/// The runs of letters and the runs of digits in `name`, in lower case.
std::vector<std::string> name_words(std::string_view name);

/// The words of `name` that could tell one pupil from another: `zoe` for `binero_Zoe_v2`. It is
/// empty for a name that anyone could have chosen, such as `binero (2)` or `projet final`.
std::string owner_in(const Exercise& exercise, std::string_view name);

/// True for `binero (2)`, the name that a browser gives to a second download.
bool is_numbered_copy(std::string_view stem);

/// True for `copie2` or `binero_3`, whose number may be a pupil's, unlike that of `binero_v3`.
bool ends_in_bare_number(std::string_view stem);

/// Orders the paths of one pupil's versions, the greatest being the likeliest to be the last.
std::tuple<int, int, std::int64_t> version_of(std::string_view path);

/// True for a name from Moodle's export, such as `Zoé Roy_123_assignsubmission_file`.
bool is_from_moodle(std::string_view name);

/// `name` without what Moodle adds to the pupil's.
std::string without_moodle_suffix(std::string_view name);

/// `path` as if Moodle had put all of a pupil's files in one folder. It makes one for each kind of
/// submission, or none at all.
std::string in_one_moodle_folder(std::string_view path);

}  // namespace marelle::marking
