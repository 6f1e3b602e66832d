#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "marking/entry.hpp"

/// Which files are read, on a disk and in zips. The program and the page only carry that out.
namespace marelle::marking {

/// Why a file or a zip gives nothing.
enum class Obstacle { large_file, much_data, large_zip, deep_zip, bad_zip, odd_zip, no_python };
inline constexpr std::array all_obstacles{
    Obstacle::large_file, Obstacle::much_data, Obstacle::large_zip, Obstacle::deep_zip,
    Obstacle::bad_zip,    Obstacle::odd_zip,   Obstacle::no_python};

/// The fixed word of JSON, and the error for the file at `path`.
std::string_view name_of(Obstacle obstacle);
Error error_of(Obstacle obstacle, std::string_view path = "");

/// What a folder or a zip declares of a file. A folder's `name` ends with `/`.
struct Listed {
    std::string name;
    std::int64_t size = 0;
    /// The zip's number for its compression, and whether it has a password.
    int method = 0;
    bool is_locked = false;
};

/// What has been taken in so far, of all that the teacher gave at once.
struct Intake {
    /// What zips gave: bytes of Python, and files.
    std::int64_t bytes = 0;
    std::int64_t entries = 0;
    /// All that was inflated, with the inner zips themselves and those that were then refused.
    std::int64_t inflated = 0;
    std::int64_t data = 0;
};

struct FilePlan {
    /// Leave it out; give its path and its obstacle alone; give its bytes; open it as a zip.
    enum class Action { skip, name, read, open };

    std::string path;
    Action action = Action::skip;
    std::optional<Obstacle> obstacle;
};

/// What to do with each of the `files` that lie inside `depth` zips, which it adds to `intake`.
/// Nothing is to be done if that is too much.
std::vector<FilePlan> plan_files(std::span<const Listed> files, Purpose purpose, int depth,
                                 Intake& intake);

/// What is wrong with a zip that was opened at `before`, now that its plan is carried out.
std::optional<Obstacle> close_zip(const Intake& before, Intake& intake);

}  // namespace marelle::marking
