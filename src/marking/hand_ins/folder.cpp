#include "marking/hand_ins/folder.hpp"

#include <map>

namespace marelle::marking {

Folder make_folder(std::string prefix, std::string_view name, Files all) {
    Folder folder{std::move(prefix), std::string(name), std::move(all)};
    for (const Outline* file : folder.all) {
        if (file->path.find('/', folder.prefix.size()) == std::string::npos) {
            folder.loose.push_back(file);
        }
    }
    return folder;
}

std::vector<Folder> subfolders_of(const Folder& folder) {
    std::map<std::string, Files> by_name;
    for (const Outline* file : folder.all) {
        const std::string path = folder.inside(*file);
        if (const std::size_t slash = path.find('/'); slash != std::string::npos) {
            by_name[path.substr(0, slash)].push_back(file);
        }
    }
    std::vector<Folder> folders;
    folders.reserve(by_name.size());
    for (auto& [name, files] : by_name) {
        folders.push_back(make_folder(folder.prefix + name + '/', name, std::move(files)));
    }
    return folders;
}

bool helps(const Exercise& exercise, const Outline& file, const Outline& importer) {
    const int weight = importer.has_usual_name ? 1 : 2;
    return file.is_python && &file != &importer && importer.imports.contains(stem_of(file.path)) &&
           weight * file.defined < std::ssize(exercise.functions) && !file.has_usual_name;
}

bool is_companion(const Exercise& exercise, const Outline& file, const Files& neighbours) {
    return any_file(neighbours, [&](const Outline& other) {
        return helps(exercise, file, other) || (file.defined == 0 && other.is_solution() &&
                                                file.imports.contains(stem_of(other.path)));
    });
}

}  // namespace marelle::marking
