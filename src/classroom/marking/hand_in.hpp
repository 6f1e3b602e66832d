#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/marking/exercise.hpp"
#include "marelle/result.hpp"

namespace marelle::marking {

/// What a front end may read. docs/marking.md lists these for users.
namespace limits {
inline constexpr std::size_t python_bytes = std::size_t{1} << 20;
/// All that is inflated from one zip, with the zips inside it.
inline constexpr std::size_t zip_bytes = std::size_t{256} << 20;
inline constexpr std::size_t inner_zip_bytes = std::size_t{64} << 20;
inline constexpr int zip_depth = 3;
inline constexpr std::size_t entries = 20'000;
/// The Python files of one pupil, together.
inline constexpr std::size_t hand_in_bytes = std::size_t{4} << 20;
}  // namespace limits

/// The errors for a file over `most` bytes, and for a zip over the limits.
Error file_too_large(std::size_t most);
Error zip_too_large();

/// What a front end does with a file or a folder that it comes across.
enum class Use {
    /// Leaves it out, with all that it holds: hidden files, caches, virtual environments.
    skip,
    /// Reads it.
    python,
    /// Opens it as it would a folder.
    zip,
    /// Gives its name alone.
    other,
};

/// `path` has `/` between its parts.
Use use_of(std::string_view path);

/// The name of a zip's entry as a path that stays inside it: without `..`, `\` or a leading `/`.
/// It is empty for a folder.
std::string inner_path(std::string_view entry);

/// A file that a front end found. A zip counts as a folder: `class/zoe.zip/binero.py`.
struct Entry {
    std::string path;
    /// The content of a Python file, as it is.
    std::string bytes;
    /// Why this file or zip could not be read.
    std::optional<Error> fault;
};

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
    bool has_interface = false;
    bool has_report = false;
};

/// Shares out between pupils the content of the folder or zip called `name`, in the order of their
/// names. The entries' paths start inside it. It may be one pupil's or a whole class's.
std::vector<HandIn> find_hand_ins(const Exercise& exercise, std::string_view name,
                                  const std::vector<Entry>& entries);

/// The hand-in of one file. Among its `neighbours`, the other files of its folder, it only gets
/// the helper modules that it imports.
HandIn hand_in_of_file(const Exercise& exercise, const Entry& file,
                       const std::vector<Entry>& neighbours);

}  // namespace marelle::marking
