#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "classroom/marking/exercise.hpp"
#include "classroom/marking/hand_in.hpp"

namespace marelle::marking {

/// What can be told of a file from its name and the start of its lines, even if it does not
/// compile.
struct Outline {
    /// The entry's path.
    std::string path;
    bool is_python = false;
    /// A Python file's content in UTF-8.
    std::string text;
    std::optional<Error> fault;
    /// How many of the exercise's functions it defines, and how many of them are still the
    /// starter's.
    int defined = 0;
    int unwritten = 0;
    /// The modules that it imports, by the first part of their names.
    std::set<std::string, std::less<>> imports;

    bool is_report() const;
    /// True if it opens a window.
    bool is_interface() const;
};

/// `as_python` reads it as Python whatever its name.
Outline outline_of(const Exercise& exercise, const Entry& entry, bool as_python = false);

/// The last part of a path, and that part without its extension.
std::string_view base_name(std::string_view path);
std::string_view stem_of(std::string_view path);

}  // namespace marelle::marking
