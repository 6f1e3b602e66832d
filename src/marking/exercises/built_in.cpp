#include <span>

#include "marking/exercises/load.hpp"

namespace marelle::embedded {
std::span<const std::pair<std::string_view, std::string_view>> exercises();
}  // namespace marelle::embedded

namespace marelle::marking {
namespace {

using ShelvedFile = std::pair<std::string_view, std::string_view>;

std::span<const ShelvedFile>& shelf() {
    static std::span<const ShelvedFile> files = embedded::exercises();
    return files;
}

}  // namespace

void shelve(std::vector<Entry> entries) {
    static std::vector<Entry> kept;
    static std::vector<ShelvedFile> files;
    kept = std::move(entries);
    files.clear();
    for (const Entry& entry : kept) {
        files.emplace_back(entry.path, entry.bytes);
    }
    shelf() = files;
}

std::vector<std::string> built_in_names() {
    std::vector<std::string> names;
    for (const auto& [path, bytes] : shelf()) {
        const std::string_view folder = path.substr(0, path.find('/'));
        if (folder != path && std::find(names.begin(), names.end(), folder) == names.end()) {
            names.emplace_back(folder);
        }
    }
    return names;
}

std::vector<Entry> built_in_entries(std::string_view name) {
    const std::string prefix = std::string(name) + '/';
    std::vector<Entry> entries;
    for (const auto& [path, bytes] : shelf()) {
        if (path.starts_with(prefix)) {
            entries.push_back({std::string(path.substr(prefix.size())), std::string(bytes)});
        }
    }
    return entries;
}

Result<Exercise> built_in_exercise(std::string_view name, const Services& services) {
    const std::vector<Entry> entries = built_in_entries(name);
    if (entries.empty()) {
        return fail(Message("exercise.unknown").with("name", name));
    }
    return load_exercise(name, entries, services).map([](Exercise exercise) {
        exercise.is_built_in = true;
        return exercise;
    });
}

Result<std::vector<Exercise>> course(const Services& services) {
    std::vector<Exercise> exercises;
    for (const std::string& name : built_in_names()) {
        Result<Exercise> exercise = built_in_exercise(name, services);
        if (!exercise) {
            return fail(
                Message("marking.remark").with("name", name).with("rule", exercise.error().message),
                exercise.error().place);
        }
        const auto is_later = [&](const Exercise& other) { return other.order > exercise->order; };
        const auto place = std::find_if(exercises.begin(), exercises.end(), is_later);
        exercises.insert(place, std::move(*exercise));
    }
    return exercises;
}

}  // namespace marelle::marking
