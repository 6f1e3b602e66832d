#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json_fields.hpp"
#include "marelle/result.hpp"

/// The files that a front end finds, and what it does with each.
namespace marelle::marking {

/// What a front end may read. docs/limits.md lists these for users.
namespace limits {
/// A Python file, or the code of a notebook; and a notebook with its outputs and pictures.
inline constexpr std::size_t python_bytes = std::size_t{1} << 20;
inline constexpr std::size_t notebook_bytes = std::size_t{32} << 20;
/// A pupil's work file, with its reports.
inline constexpr std::size_t work_file_bytes = std::size_t{64} << 20;
/// A data file, and those of a whole class.
inline constexpr std::size_t data_bytes = std::size_t{1} << 20;
inline constexpr std::size_t class_data_bytes = std::size_t{32} << 20;
/// What is kept of one zip, with the zips inside it; and all that is inflated to get at it.
inline constexpr std::size_t zip_bytes = std::size_t{256} << 20;
inline constexpr std::size_t zip_work = std::size_t{2} << 30;
inline constexpr std::size_t inner_zip_bytes = std::size_t{64} << 20;
inline constexpr int zip_depth = 3;
inline constexpr std::size_t entries = 20'000;
/// The Python files of one pupil, together; and their data files.
inline constexpr std::size_t hand_in_bytes = std::size_t{4} << 20;
}  // namespace limits

/// The error for a file over `most` bytes.
Error file_too_large(std::size_t most);

/// What a front end does with a file or a folder that it comes across.
enum class Use {
    /// Leaves it out, with all that it holds: hidden files, caches, virtual environments.
    skip,
    /// Reads it: a Python file or a notebook.
    python,
    /// Opens it as it would a folder.
    zip,
    /// Reads it if it `is_data`, and else gives its name alone.
    other,
};

/// What files are looked for. In an exercise, every file is read as Python is.
enum class Purpose { hand_ins, exercise };

/// `path` has `/` between its parts.
Use use_of(std::string_view path, Purpose purpose = Purpose::hand_ins);

/// True for a file that a pupil's program may open: any but a document, a video or an archive.
bool is_data(std::string_view path);

/// True if only its content can tell whether it is a pupil's work file.
bool may_be_work_file(std::string_view path);

/// True for an archive that is no zip.
bool is_other_archive(std::string_view path);

/// The name of a zip's entry in UTF-8. One that is not is in code page 850, as Windows writes it in
/// Western Europe.
std::string decode_zip_name(std::string_view bytes);

/// The name of a zip's entry as a path that stays inside it: without `..`, `\` or a leading `/`.
/// A folder's keeps its last `/`.
std::string inner_path(std::string_view entry);

/// A file that a front end found. A zip counts as a folder: `class/zoe.zip/binero.py`. A folder
/// needs an entry, ending with `/`, only if it is empty.
struct Entry {
    std::string path;
    /// The content of a Python file or of a data file, as it is.
    std::string bytes;
    /// Why this file or zip could not be read.
    std::optional<Error> fault;
    /// True for a folder that could not be read, and so may hold code.
    bool is_folder = false;
    /// For a file that is kept but not read, any text that changes with its content.
    std::string checksum;
};

/// A Python file in UTF-8, with `\n` after each line. As for Python, a form feed ends no line.
Result<std::string> decode_python(std::string_view bytes);

/// A file's name and its content in UTF-8.
struct TextFile {
    std::string path;
    std::string text;
};

/// Each with its `path` and `text`, or with `base64` beside an empty text if it is not one.
Json files_json(const std::vector<TextFile>& files);

/// The last part of a path, and that part without its extension.
std::string_view base_name(std::string_view path);
std::string_view stem_of(std::string_view path);
/// What follows the stem, in lower case: `.py`.
std::string extension_of(std::string_view path);
/// What comes before the last part, with its `/`.
std::string_view folder_of(std::string_view path);

}  // namespace marelle::marking
