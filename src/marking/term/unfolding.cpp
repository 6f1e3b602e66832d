#include "marking/term/unfolding.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "marking/classroom/same_code.hpp"
#include "marking/exercises/handout.hpp"

namespace marelle::marking {
namespace {

std::string substance_of(std::string_view text, bool is_python) {
    if (is_python) {
        return plain_code(text);
    }
    std::string words;
    for (const std::string_view word : words_of(text)) {
        words.append(word).push_back(' ');
    }
    return words;
}

/// The marked file takes the name under which the handout's other files import it.
std::vector<Entry> entries_of_work(const Exercise& exercise, const ExerciseWork& work) {
    std::vector<Entry> entries{{exercise.file_name(), work.code.front().bytes}};
    std::set<std::string> taken{exercise.file_name()};
    for (const auto files : {std::span(work.code).subspan(1), std::span(work.beside)}) {
        for (const Entry& file : files) {
            if (!base_name(file.path).empty() && taken.insert(file.path).second) {
                entries.push_back(file);
            }
        }
    }
    for (Entry& file : entries) {
        if (file.bytes.size() > limits::python_bytes) {
            file = {file.path, "", file_too_large(limits::python_bytes)};
        }
    }
    return entries;
}

}  // namespace

Starters::Starters(const Exercise& exercise) : given_{""} {
    for (const Language language : {Language::english, Language::french}) {
        for (const TextFile& file : handout(exercise, language)) {
            given_.insert(substance_of(file.text, use_of(file.path) == Use::python));
        }
    }
}

bool Starters::is_begun(const ExerciseWork& work) const {
    return std::any_of(work.code.begin(), work.code.end(), [&](const Entry& file) {
        const bool is_python = &file == work.code.data() || use_of(file.path) == Use::python;
        return !given_.contains(substance_of(file.bytes, is_python));
    });
}

Outlines unfold(const Exercise& exercise, std::span<const ExerciseWork* const> works) {
    const Starters starters(exercise);
    std::vector<const ExerciseWork*> versions;
    std::set<std::uint64_t> seen;
    for (const ExerciseWork* work : works) {
        if (starters.is_begun(*work) && seen.insert(work->digest).second) {
            versions.push_back(work);
        }
    }
    std::stable_sort(versions.begin(), versions.end(), [](const auto* left, const auto* right) {
        return left->saved > right->saved;
    });
    Outlines files;
    for (std::size_t rank = 0; rank < versions.size(); ++rank) {
        const std::string folder = versions.size() > 1 ? std::to_string(rank + 1) + '/' : "";
        for (Outline& file : outlines_of(exercise, entries_of_work(exercise, *versions[rank]))) {
            file.is_set_aside = file.serial > 0;
            file.serial = static_cast<int>(files.size());
            file.origin = file.path.insert(0, folder);
            file.date = versions.front()->saved;
            files.push_back(std::move(file));
        }
    }
    return files;
}

}  // namespace marelle::marking
