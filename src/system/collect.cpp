#include "system/collect.hpp"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <functional>
#include <set>

#include "base/unicode.hpp"
#include "marking/exercises/load.hpp"
#include "marking/hand_ins/neighbours.hpp"
#include "marking/hand_ins/platforms.hpp"
#include "marking/term/one_exercise.hpp"
#include "system/archive.hpp"

namespace marelle::marking {
namespace {

using Path = std::filesystem::path;

Error cannot_read(std::error_code error) {
    return {Message("marking.unreadable").with("cause", error.message())};
}

/// A pipe declares no size, so this stops by itself at the limit.
Entry read_entry(const Path& path, std::string name) {
    const std::size_t most = may_be_work_file(name)           ? limits::work_file_bytes
                             : extension_of(name) == ".ipynb" ? limits::notebook_bytes
                                                              : limits::python_bytes;
    std::ifstream file(path, std::ios::binary);
    std::string bytes;
    std::string block(16384, '\0');
    while (file && bytes.size() <= most) {
        file.read(block.data(), std::ssize(block));
        bytes.append(block, 0, static_cast<std::size_t>(file.gcount()));
    }
    if (bytes.size() > most) {
        return {std::move(name), "", file_too_large(most)};
    }
    if (!file.eof()) {
        return {std::move(name), "", cannot_read({errno, std::generic_category()})};
    }
    return {std::move(name), std::move(bytes)};
}

/// Reads folders, without following links. It stops once the entries are too many.
struct FolderReader {
    /// Whether to go into a folder or a zip, by its path.
    std::function<bool(const std::string&)> enters = [](const std::string&) { return true; };
    std::vector<Entry> entries;
    Intake intake;

    void add_file(const Path& file, const std::string& name) {
        std::error_code ignored;
        const Listed listed{name, static_cast<std::int64_t>(file_size(file, ignored))};
        const FilePlan plan = plan_files({&listed, 1}, Purpose::hand_ins, 0, intake).front();
        if (plan.action == FilePlan::Action::read) {
            entries.push_back(read_entry(file, name));
        } else if (plan.action == FilePlan::Action::open && enters(name)) {
            add_zip(name, read_zip(file, Purpose::hand_ins, intake), entries);
        } else if (plan.obstacle) {
            entries.push_back({name, "", error_of(*plan.obstacle, name)});
        } else {
            entries.push_back({name});
        }
    }

    /// Adds what `folder` holds under `prefix`, in order, so that limits always fall alike.
    std::error_code add_folder(const Path& folder, const std::string& prefix) {
        std::error_code error;
        std::set<Path> items;
        for (std::filesystem::directory_iterator item(folder, error), end;
             !error && item != end && items.size() <= limits::entries; item.increment(error)) {
            items.insert(*item);
        }
        for (const Path& item : items) {
            const std::string name = prefix + item.filename().string();
            if (use_of(name) == Use::skip || entries.size() > limits::entries) {
                continue;
            }
            std::error_code ignored;
            const std::filesystem::file_status status = symlink_status(item, ignored);
            const std::size_t before = entries.size();
            if (is_regular_file(status)) {
                add_file(item, name);
            } else if (!is_directory(status) || !enters(name)) {
                continue;
            } else if (const std::error_code fault = add_folder(item, name + '/')) {
                entries.push_back({name, "", cannot_read(fault), true});
            } else if (entries.size() == before) {
                // A pupil who handed in an empty folder still has a line.
                entries.push_back({name + '/'});
            }
        }
        return error;
    }
};

Result<std::vector<Entry>> read_folder(const Path& folder) {
    FolderReader reader;
    if (const std::error_code error = reader.add_folder(folder, "")) {
        return fail(cannot_read(error));
    }
    std::vector<Entry> entries = std::move(reader.entries);
    if (entries.size() > limits::entries) {
        return fail(Message("mark.many_files").with("files", static_cast<int>(limits::entries)));
    }
    return entries;
}

/// The data files in those folders of `folder` that `program` names.
std::vector<Entry> data_below(const Path& folder, const Entry& program) {
    FolderReader reader{[&program](const std::string& name) {
        return use_of(name) != Use::zip && names_file(program.bytes, name);
    }};
    std::error_code error;
    for (std::filesystem::directory_iterator item(folder, error), end; !error && item != end;
         item.increment(error)) {
        const std::string name = item->path().filename();
        if (use_of(name) != Use::skip && reader.enters(name) &&
            is_directory(item->symlink_status(error))) {
            reader.add_folder(*item, name + '/');
        }
    }
    std::erase_if(reader.entries, [](const Entry& entry) { return !is_data(entry.path); });
    return std::move(reader.entries);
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
            entries.push_back(read_entry(folder / path, path));
        }
    }
}

bool is_container(const std::string& path, const std::filesystem::file_status& status) {
    return is_directory(status) || use_of("_" + std::string(base_name(path))) == Use::zip;
}

Result<std::vector<Entry>> read_container(const std::string& path,
                                          const std::filesystem::file_status& status) {
    Intake intake;
    return is_directory(status) ? read_folder(path) : read_zip(path, Purpose::hand_ins, intake);
}

/// What goes before the names of a folder's files. A hidden folder would have them skipped.
std::string shown_folder(const std::string& path) {
    const std::string folder = inner_path(path + '/');
    return use_of(folder) == Use::skip ? "" : folder;
}

}  // namespace

Result<std::vector<Entry>> read_entries(const std::string& path) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(path, error);
    if (error) {
        return fail(cannot_read(error));
    }
    const bool is_file = !is_container(path, status);
    Result<std::vector<Entry>> entries =
        is_file ? std::vector{read_entry(path, std::string(base_name(path)))}
                : read_container(path, status);
    const std::string folder = shown_folder(is_file ? std::string(folder_of(path)) : path);
    for (std::size_t rank = 0; entries && rank < entries->size(); ++rank) {
        (*entries)[rank].path.insert(0, folder);
    }
    return entries;
}

WorkFiles Collector::set_work_files_aside(const std::string& folder, std::vector<Entry>& entries) {
    const std::string above = shown_folder(folder);
    WorkFiles taken = take_work_files(above.substr(0, above.size() - 1), entries);
    for (const Portfolio& each : taken.portfolios) {
        portfolios.push_back(each);
        portfolios.back().owner.origin.insert(0, above);
    }
    return taken;
}

Sharing Collector::collect_file(const std::string& path) {
    const Path folder = Path(path).parent_path();
    const Path here = folder.empty() ? "." : folder;
    if (!neighbours_.contains(folder)) {
        FolderReader reader{[](const std::string&) { return false; }};
        reader.add_folder(here, "");
        neighbours_[folder] = outlines_of(exercise_, reader.entries);
    }
    const Entry file = read_entry(path, Path(path).filename());
    Outlines neighbours = neighbours_[folder];
    for (Outline& data : outlines_of(exercise_, data_below(here, file))) {
        neighbours.push_back(std::move(data));
    }
    Sharing sharing{{work_of_file(exercise_, file, neighbours)}};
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
    const bool is_file = !is_container(path, status);
    if (is_file && !may_be_work_file(path)) {
        return collect_file(path);
    }
    Result<std::vector<Entry>> entries =
        is_file ? std::vector{read_entry(path, std::string(base_name(path)))}
                : read_container(path, status);
    if (!entries) {
        return fail(entries.error());
    }
    const std::string folder = is_file ? std::string(folder_of(path)) : path;
    const WorkFiles taken = set_work_files_aside(folder, *entries);
    const std::string name =
        is_file ? "" : std::filesystem::canonical(path, error).filename().string();
    Sharing sharing = find_other_hand_ins(exercise_, name, *entries, taken);
    if (sharing.works.empty() && taken.portfolios.empty()) {
        return fail(Message("marking.nothing"));
    }
    settle(sharing, folder);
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
        Intake intake;
        return read_zip(whole, Purpose::exercise, intake)
            .and_then([&](const std::vector<Entry>& entries) {
                return load_exercise(name, entries, services);
            });
    }
    // A file may lie among thousands, so only those that the exercise names are read.
    const bool is_folder = is_directory(whole, error);
    const Path folder = is_folder ? whole : whole.parent_path();
    Result<std::vector<Entry>> entries =
        is_folder ? read_folder(folder) : std::vector<Entry>{read_entry(whole, name)};
    return entries.and_then([&](std::vector<Entry>& found) {
        // The Python names a statement, which names its pictures.
        add_named_files(folder, found);
        add_named_files(folder, found);
        return load_exercise(folder.filename().string(), found, services, is_folder ? "" : name);
    });
}

}  // namespace marelle::marking
