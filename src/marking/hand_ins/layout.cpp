// Pupils are told apart by their names: `ana.py` and `bob/` are two, while `binero_v1.py` and
// `final/` are one pupil's versions. Where it could be either, it is taken as several: a line too
// many in the table is seen at once, and a pupil who is left out is not.

#include "marking/hand_ins/layout.hpp"

#include <set>

#include "marking/hand_ins/names.hpp"

namespace marelle::marking {
namespace {

/// Nobody hands in more versions than this.
constexpr int most_versions = 5;

/// The solutions of a folder, and of those inside it that bear no one's name.
struct Census {
    /// Whom the solutions' files and folders are named after, and the folders alone.
    std::set<std::string> owners;
    std::set<std::string> folder_owners;
    /// The solutions that are named after no one, and those of them that are like `binero (2).py`.
    int nameless = 0;
    int numbered_copies = 0;
    /// Those of them that are like `copie2.py`.
    int serials = 0;
    /// Whom the hand-ins with no solution are named after, and how many are mere Python files.
    std::set<std::string> others;
    std::size_t scripts = 0;
};

bool holds_solution(const Folder& folder) {
    return any_file(folder.all, [](const Outline& file) { return file.is_solution(); });
}

bool holds_work(const Folder& folder) {
    return any_file(folder.all, [](const Outline& file) {
        return file.is_python || file.fault || file.is_report();
    });
}

/// True if a window that someone has worked on lies in the folder, as in a pupil's project.
bool holds_own_window(const Folder& folder) {
    return any_file(folder.loose, [](const Outline& file) {
        return file.is_interface() && file.defined == 0 && !file.is_untouched;
    });
}

/// True if it has what one pupil hands in beside the code: a window, or a report with no name.
bool looks_like_project(const Exercise& exercise, const Folder& folder) {
    return holds_own_window(folder) || any_file(folder.loose, [&exercise](const Outline& file) {
               return file.is_report() && owner_in(exercise, stem_of(file.path)).empty();
           });
}

bool holds_usual_file(const Folder& folder) {
    return any_file(folder.loose, [](const Outline& file) { return file.has_usual_name; });
}

void take_census(const Exercise& exercise, const Folder& folder, Census& census) {
    for (const Outline* file : folder.loose) {
        if (!is_hand_in(exercise, *file, folder.loose)) {
            continue;
        }
        const std::string owner = owner_in(exercise, stem_of(file->path));
        if (owner.empty()) {
            census.nameless += int{file->is_solution()};
            census.numbered_copies += int{is_numbered_copy(stem_of(file->path))};
            census.serials += int{file->is_solution() && ends_in_bare_number(stem_of(file->path))};
        } else if (file->is_solution()) {
            census.owners.insert(owner);
        } else if (census.others.insert(owner).second && !file->fault) {
            ++census.scripts;
        }
    }
    for (const Folder& subfolder : subfolders_of(folder)) {
        const std::string owner = owner_in(exercise, subfolder.stem());
        if (owner.empty()) {
            const bool solves = holds_solution(subfolder);
            census.serials += int{solves && ends_in_bare_number(subfolder.stem())};
            census.numbered_copies += int{solves && is_numbered_copy(subfolder.stem())};
            take_census(exercise, subfolder, census);
        } else if (holds_solution(subfolder)) {
            census.owners.insert(owner);
            census.folder_owners.insert(owner);
        } else if (holds_work(subfolder)) {
            census.others.insert(owner);
        }
    }
}

Census census_of(const Exercise& exercise, const Folder& folder) {
    Census census;
    take_census(exercise, folder, census);
    return census;
}

bool holds_group(const Exercise& exercise, const Folder& folder) {
    const std::vector<Folder> subfolders = subfolders_of(folder);
    return std::any_of(subfolders.begin(), subfolders.end(), [&](const Folder& subfolder) {
        return is_from_moodle(subfolder.name) || is_group(exercise, subfolder);
    });
}

bool has_many_pupils(const Exercise& exercise, const Folder& folder, const Census& census) {
    const std::size_t fewest =
        holds_usual_file(folder) || looks_like_project(exercise, folder) ? 3 : 2;
    return census.owners.size() >= fewest || census.folder_owners.size() >= 2 ||
           census.nameless > most_versions || holds_group(exercise, folder);
}

/// For a folder where all the solutions bear one name: true if that name is a pupil's among others,
/// and not the name that the folder's owner gave to a project.
bool has_one_pupil_inside(const Exercise& exercise, const Folder& folder, const Census& census) {
    const std::string& owner = *census.owners.begin();
    const bool is_project = census.folder_owners.empty() && looks_like_project(exercise, folder);
    if (is_project || owner == owner_in(exercise, folder.stem())) {
        return false;
    }
    // A pupil's zip often has a variant beside the file that the statement names.
    if (folder.is_zip() && census.folder_owners.empty() && census.nameless > 0 &&
        holds_usual_file(folder)) {
        return false;
    }
    if (census.nameless > 0 || census.others.size() > census.others.count(owner)) {
        return true;
    }
    // There is one line either way, and only its name is at stake. The statement asks for a zip
    // with the pupil's name.
    const auto is_solution = [](const Outline* file) { return file->is_solution(); };
    return !folder.is_zip() &&
           std::count_if(folder.loose.begin(), folder.loose.end(), is_solution) <= 1;
}

}  // namespace

bool is_hand_in(const Exercise& exercise, const Outline& file, const Files& neighbours) {
    if (!file.is_python && !file.fault) {
        return false;
    }
    const bool is_named = !owner_in(exercise, stem_of(file.path)).empty();
    if (file.fault) {
        return is_named || !file.is_foreign;
    }
    const bool is_window = file.defined == 0 &&
                           lower_case(base_name(file.path)).find("interface") != std::string::npos;
    const bool may_be_work =
        is_named || (!file.is_untouched && (file.defined > 0 || file.has_usual_name));
    return may_be_work && !is_window && !is_companion(exercise, file, neighbours);
}

bool is_hand_in(const Exercise& exercise, const Folder& folder) {
    return !owner_in(exercise, folder.stem()).empty() || holds_solution(folder);
}

bool is_group(const Exercise& exercise, const Folder& folder) {
    return !is_from_moodle(folder.name) &&
           has_many_pupils(exercise, folder, census_of(exercise, folder));
}

bool is_class(const Exercise& exercise, const Folder& folder) {
    if (is_from_moodle(folder.name)) {
        return false;
    }
    Census census = census_of(exercise, folder);
    const bool is_downloads = census.numbered_copies >= 2 && census.nameless >= 3;
    const bool is_series =
        census.serials >= 2 && !holds_usual_file(folder) && !holds_own_window(folder);
    if (census.owners.size() >= 2 || is_downloads || is_series ||
        has_many_pupils(exercise, folder, census)) {
        return true;
    }
    if (!census.owners.empty()) {
        return has_one_pupil_inside(exercise, folder, census);
    }
    census.others.erase(owner_in(exercise, folder.stem()));
    if (census.nameless > 0 || holds_usual_file(folder)) {
        // Beside a pupil's `binero.py`, scripts and one odd folder or archive are that pupil's too.
        return census.others.size() >= census.scripts + 2;
    }
    return census.others.size() >= 2 || !folder.is_zip();
}

}  // namespace marelle::marking
