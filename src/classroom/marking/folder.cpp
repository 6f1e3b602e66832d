#include "classroom/marking/folder.hpp"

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

}  // namespace marelle::marking
