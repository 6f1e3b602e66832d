#include "system/collect.hpp"

#include <cerrno>
#include <filesystem>
#include <fstream>

#include "base/unicode.hpp"
#include "marking/exercises/load.hpp"
#include "marking/hand_ins/neighbours.hpp"
#include "marking/hand_ins/platforms.hpp"
#include "system/archive.hpp"

namespace marelle::marking {
namespace {

using Path = std::filesystem::path;

Error cannot_read(std::error_code error) {
    return {Message("marking.unreadable").with("cause", error.message())};
}

Entry read_python(const Path& path, std::string name) {
    std::ifstream file(path, std::ios::binary);
    std::string bytes;
    std::string block(16384, '\0');
    while (file && bytes.size() <= limits::python_bytes) {
        file.read(block.data(), std::ssize(block));
        bytes.append(block, 0, static_cast<std::size_t>(file.gcount()));
    }
    if (bytes.size() > limits::python_bytes) {
        return {std::move(name), "", file_too_large(limits::python_bytes)};
    }
    if (!file.eof()) {
        return {std::move(name), "", cannot_read({errno, std::generic_category()})};
    }
    return {std::move(name), std::move(bytes)};
}

enum class Reach { files_only, everything };

/// Adds what `folder` holds to `entries`, under `prefix`. It stops once they are too many.
std::error_code add_folder(const Path& folder, const std::string& prefix, Reach reach,
                           std::vector<Entry>& entries) {
    std::error_code error;
    for (std::filesystem::directory_iterator item(folder, error), end;
         !error && item != end && entries.size() <= limits::entries; item.increment(error)) {
        const std::string name = prefix + item->path().filename().string();
        const Use use = use_of(name);
        std::error_code ignored;
        const std::filesystem::file_status status = item->symlink_status(ignored);
        const bool is_file = is_regular_file(status) && use != Use::skip;
        const bool goes_in = reach == Reach::everything && use != Use::skip;
        if (is_directory(status) && goes_in) {
            const std::size_t before = entries.size();
            if (const std::error_code fault = add_folder(*item, name + '/', reach, entries)) {
                entries.push_back({name, "", cannot_read(fault)});
            } else if (entries.size() == before) {
                // A pupil who handed in an empty folder still has a line.
                entries.push_back({name + '/'});
            }
        } else if (is_file && use == Use::zip && goes_in) {
            add_zip(name, read_zip(item->path()), entries);
        } else if (is_file) {
            entries.push_back(use == Use::python ? read_python(*item, name) : Entry{name});
        }
    }
    return error;
}

Result<std::vector<Entry>> read_folder(const Path& folder) {
    std::vector<Entry> entries;
    if (const std::error_code error = add_folder(folder, "", Reach::everything, entries)) {
        return fail(cannot_read(error));
    }
    if (entries.size() > limits::entries) {
        return fail(Message("mark.many_files").with("files", static_cast<int>(limits::entries)));
    }
    return entries;
}

/// Reads the files of `folder` that an exercise among `entries` may want beside it.
void add_named_files(const Path& folder, std::vector<Entry>& entries) {
    std::vector<std::string> wanted;
    for (const Entry& entry : entries) {
        const std::vector<std::string> paths = paths_wanted_by(entry);
        wanted.insert(wanted.end(), paths.begin(), paths.end());
    }
    for (const std::string& path : wanted) {
        std::error_code error;
        if (is_regular_file(symlink_status(folder / path, error))) {
            std::erase_if(entries, [&path](const Entry& entry) { return entry.path == path; });
            entries.push_back(read_python(folder / path, path));
        }
    }
}

}  // namespace

Sharing Collector::collect_file(const std::string& path) {
    const Path folder = Path(path).parent_path();
    if (!neighbours_.contains(folder)) {
        std::vector<Entry> entries;
        add_folder(folder.empty() ? "." : folder, "", Reach::files_only, entries);
        neighbours_[folder] = outlines_of(exercise_, entries);
    }
    const Entry file = read_python(path, Path(path).filename());
    Sharing sharing{{work_of_file(exercise_, file, neighbours_[folder])}};
    // With `*/binero.py`, it is the folders that tell the pupils apart.
    const std::string name = to_utf8(folder.filename().string());
    if (Submission& work = sharing.works.front();
        file.path == exercise_.file_name() && !name.empty() && use_of(name) != Use::skip) {
        const Exported as = exported_as(name).value_or(Exported{.pupil = name});
        work = {as.pupil, as.id, as.is_moodle, "", work.files};
    }
    settle(sharing, folder);
    return sharing;
}

Result<Sharing> Collector::collect(const std::string& path) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(path, error);
    if (error) {
        return fail(cannot_read(error));
    }
    const bool is_zip = use_of("_" + std::string(base_name(path))) == Use::zip;
    if (!is_directory(status) && !is_zip) {
        return collect_file(path);
    }
    const auto entries = is_directory(status) ? read_folder(path) : read_zip(path);
    if (!entries) {
        return fail(entries.error());
    }
    const Path name = std::filesystem::canonical(path, error).filename();
    Sharing sharing = find_hand_ins(exercise_, name.string(), *entries);
    if (sharing.works.empty()) {
        return fail(Message("marking.nothing"));
    }
    settle(sharing, path);
    return sharing;
}

Result<Exercise> read_exercise(const std::string& path, const Services& services) {
    std::error_code error;
    const Path whole = std::filesystem::canonical(path, error);
    if (error) {
        return fail(cannot_read(error));
    }
    const std::string name = whole.filename();
    if (is_regular_file(whole, error) && use_of("_" + name) == Use::zip) {
        return read_zip(whole, Purpose::exercise).and_then([&](const std::vector<Entry>& entries) {
            return load_exercise(name, entries, services);
        });
    }
    // A file may lie among thousands, so only those that the exercise names are read.
    const bool is_folder = is_directory(whole, error);
    const Path folder = is_folder ? whole : whole.parent_path();
    Result<std::vector<Entry>> entries =
        is_folder ? read_folder(folder) : std::vector<Entry>{read_python(whole, name)};
    return entries.and_then([&](std::vector<Entry>& found) {
        add_named_files(folder, found);
        return load_exercise(folder.filename().string(), found, services, is_folder ? "" : name);
    });
}

}  // namespace marelle::marking
