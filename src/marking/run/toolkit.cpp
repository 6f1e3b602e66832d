#include "marking/run/toolkit.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <vector>

#include "base/text.hpp"

namespace marelle::embedded {
std::span<const std::pair<std::string_view, std::string_view>> tk();
std::span<const std::pair<std::string_view, std::string_view>> tkinter();
}  // namespace marelle::embedded

namespace marelle::marking {

bool may_need_toolkit(const Exercise& exercise, std::span<const TextFile> sources) {
    std::vector<std::string_view> reached;
    std::vector<std::pair<std::string_view, std::string_view>> others;
    for (const Section& section : exercise.sections) {
        if (section.name != "exercise" && section.subject.empty()) {
            reached.emplace_back(section.text);
        }
    }
    for (const GivenFile& file : exercise.given) {
        others.emplace_back(stem_of(file.path), file.text);
    }
    for (const TextFile& file : sources) {
        const bool has_tests = file.text.find("assert") != std::string::npos ||
                               file.text.find(">>>") != std::string::npos;
        if (&file == sources.data() || has_tests) {
            reached.emplace_back(file.text);
        } else {
            // A package is named by its folder.
            const std::string_view stem = stem_of(file.path);
            others.emplace_back(stem == "__init__" ? "" : stem, file.text);
        }
    }
    while (!reached.empty()) {
        const std::string_view text = reached.back();
        reached.pop_back();
        const auto names = [text](std::string_view name) {
            return text.find(name) != std::string_view::npos;
        };
        if (names("tkinter") || names("turtle")) {
            return true;
        }
        const auto named = std::partition(others.begin(), others.end(),
                                          [&](const auto& file) { return !names(file.first); });
        std::for_each(named, others.end(),
                      [&](const auto& file) { reached.push_back(file.second); });
        others.erase(named, others.end());
    }
    return false;
}

Json toolkit_files() {
    Json files = Json::object();
    for (const auto& [path, source] : embedded::tk()) {
        files["_tkinter/" + std::string(path)] = source;
    }
    for (const auto& [path, source] : embedded::tkinter()) {
        files[std::string(path)] = source;
    }
    return files;
}

}  // namespace marelle::marking
