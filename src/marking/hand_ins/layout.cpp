#include "marking/hand_ins/layout.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "marking/hand_ins/names.hpp"

namespace marelle::marking {
namespace {

/// A pupil who tries `fromage_lent` and `fromage_rapide` does not find this many names for them.
constexpr std::size_t many_names = 4;
constexpr int many_versions = 6;

/// What a folder holds, looking through the folders inside that are no one's.
struct Census {
    /// Whom the solutions are named after, and whom any hand-in is.
    std::set<Words> solvers;
    std::set<Words> names;
    bool has_named_folder = false;
    /// The solutions that are named after no one, and those that are like `copie2` or `binero (2)`.
    int nameless = 0;
    int serials = 0;
    int copies = 0;
    /// True if it has a window or a report that is named after no one, as a pupil's project does.
    bool is_project = false;
};

bool may_solve(const Outline& file) {
    return file.is_solution() || file.fault;
}

bool may_solve(const Folder& folder) {
    const auto solves = [](const auto& item) { return may_solve(item); };
    return std::any_of(folder.loose.begin(), folder.loose.end(), solves) ||
           std::any_of(folder.folders.begin(), folder.folders.end(), solves);
}

void count(Census& census, std::string_view name, const Words& owner, bool solves) {
    if (!owner.empty()) {
        census.names.insert(owner);
    }
    if (solves && !owner.empty()) {
        census.solvers.insert(owner);
    } else if (solves) {
        census.serials += int{ends_in_bare_number(name)};
        census.copies += int{is_numbered_copy(name)};
    }
}

void take_census(const Exercise& exercise, const Folder& folder, const Words& own, Census& census) {
    const auto owner_of = [&](std::string_view name) {
        const Words words = owner_in(exercise, name).words;
        return words == own ? Words() : words;
    };
    for (const Outline& file : folder.loose) {
        const Words owner = owner_of(stem_of(file.path));
        const auto needs_it = [&file](const Outline& other) {
            return other.has_usual_name && other.uses(file);
        };
        if (file.is_report() || (file.is_interface() && !file.is_solution())) {
            census.is_project |= owner.empty() && !file.is_untouched;
        } else if ((file.is_python || file.fault) &&
                   std::none_of(folder.loose.begin(), folder.loose.end(), needs_it)) {
            count(census, stem_of(file.path), owner, may_solve(file));
            census.nameless += int{owner.empty() && may_solve(file)};
        }
    }
    for (const Folder& inner : folder.folders) {
        const Words owner = owner_of(inner.name);
        count(census, inner.name, owner, may_solve(inner));
        census.has_named_folder |= !owner.empty() && may_solve(inner);
        if (owner.empty()) {
            take_census(exercise, inner, own, census);
        }
    }
}

Census census_of(const Exercise& exercise, const Folder& folder) {
    Census census;
    take_census(exercise, folder, owner_in(exercise, folder.name).words, census);
    return census;
}

bool holds_group(const Exercise& exercise, const Folder& folder) {
    return std::any_of(folder.folders.begin(), folder.folders.end(),
                       [&](const Folder& inner) { return is_group(exercise, inner, folder); });
}

}  // namespace

Outlines Folder::all() const {
    Outlines files = loose;
    for (const Folder& folder : folders) {
        for (Outline& file : folder.all()) {
            file.path.insert(0, std::string(base_name(folder.origin)) + '/');
            files.push_back(std::move(file));
        }
    }
    return files;
}

Folder make_folder(std::string_view name, Outlines files, const std::string& origin) {
    const bool is_zip = lower_case(name).ends_with(".zip");
    Folder folder{origin, std::string(is_zip ? stem_of(name) : name), is_zip};
    std::map<std::string, Outlines> inside;
    for (Outline& file : files) {
        if (const std::size_t slash = file.path.find('/'); slash != std::string::npos) {
            Outlines& siblings = inside[file.path.substr(0, slash)];
            file.path.erase(0, slash + 1);
            siblings.push_back(std::move(file));
        } else if (!file.path.empty()) {
            folder.loose.push_back(std::move(file));
        }
    }
    for (auto& [inner, content] : inside) {
        folder.folders.push_back(
            make_folder(inner, std::move(content), origin + (origin.empty() ? "" : "/") + inner));
    }
    return folder;
}

bool is_group(const Exercise& exercise, const Folder& folder, const Folder& parent) {
    const Census census = census_of(exercise, folder);
    // Zipping a class's folder puts it alone in the zip.
    const bool is_wrapped = parent.origin.empty() && parent.is_zip && parent.folders.size() == 1 &&
                            parent.loose.empty();
    if (is_personal(exercise, folder.name) && !is_wrapped) {
        return census.solvers.size() >= many_names;
    }
    return census.solvers.size() >= (census.is_project ? many_names : 2) ||
           census.serials + census.copies >= many_versions || holds_group(exercise, folder);
}

bool is_class(const Exercise& exercise, const Folder& folder) {
    const Census census = census_of(exercise, folder);
    const bool is_pupils_zip = folder.is_zip && is_personal(exercise, folder.name);
    const bool has_full_name = is_pupils_zip && owner_in(exercise, folder.name).words.size() > 1;
    if (has_full_name && !census.has_named_folder) {
        return census.solvers.size() >= many_names;
    }
    if (census.solvers.size() >= 2 || holds_group(exercise, folder)) {
        return true;
    }
    if (is_pupils_zip && (census.nameless > 0 || census.names.size() < 2)) {
        return census.serials + census.copies >= many_versions;
    }
    const bool is_series = census.serials >= 2 || (census.copies >= 2 && census.nameless >= 3);
    if (census.is_project && !census.has_named_folder &&
        census.nameless + census.solvers.size() > 0) {
        return is_series && !folder.folders.empty();
    }
    return is_series || !census.solvers.empty() || census.nameless == 0;
}

}  // namespace marelle::marking
