#include "marking/hand_ins/hand_in.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "base/text.hpp"
#include "marking/hand_ins/names.hpp"
#include "marking/intake.hpp"

namespace marelle::marking {
namespace {

/// Each version that is tried costs a marking.
constexpr std::size_t most_versions = 5;

/// How likely a file is to be the one to mark, before any is run.
auto promise_of(const Submission& work, const Outline& file) {
    int written = file.written;
    for (const Outline& other : work.files) {
        written =
            file.is_solution() && file.uses(other) ? std::max(written, other.written) : written;
    }
    const Words words = name_words(file.path);
    const auto number = std::find_if(words.rbegin(), words.rend(), [](const std::string& word) {
        return is_digit(word.front());
    });
    return std::tuple(file.is_solution(), written, file.has_usual_name || !file.is_interface(),
                      lateness_of(file.path), file.has_usual_name, !file.is_untouched,
                      -std::count(file.path.begin(), file.path.end(), '/'),
                      number == words.rend() ? 0 : to_integer(*number).value_or(0));
}

/// The files that may be the one to mark, likeliest first.
std::vector<const Outline*> contenders_of(const Submission& work) {
    std::vector<std::pair<decltype(promise_of(work, {})), const Outline*>> ranked;
    for (const Outline& file : work.files) {
        if (file.is_python && !file.is_set_aside) {
            ranked.emplace_back(promise_of(work, file), &file);
        }
    }
    std::stable_sort(ranked.begin(), ranked.end(),
                     [](const auto& left, const auto& right) { return left.first > right.first; });
    std::vector<const Outline*> files;
    std::int64_t latest = 0;
    bool all_are_dated = true;
    for (const auto& [promise, file] : ranked) {
        // A window with its own copy of a function is not a version of the file that it imports.
        if (files.empty() ||
            (file->is_solution() && !file->uses(*files[0]) && !files[0]->uses(*file))) {
            files.push_back(file);
            latest = std::max(latest, file->date);
            all_are_dated = all_are_dated && file->date > 0;
        }
    }
    std::erase_if(files, [&](const Outline* file) { return all_are_dated && file->date < latest; });
    files.resize(std::min(files.size(), most_versions));
    return files;
}

/// The window that goes with `main`: one beside it, then one that is called so, then the latest.
const Outline* window_for(const Submission& work, const Outline& main) {
    const auto merit = [&main](const Outline& file) {
        return std::tuple(file.is_interface() && !file.is_untouched,
                          folder_of(file.path) == folder_of(main.path),
                          lower_case(file.path).find("interface") != std::string::npos, file.date,
                          &file == &main);
    };
    const auto best = std::max_element(
        work.files.begin(), work.files.end(),
        [&](const Outline& left, const Outline& right) { return merit(left) < merit(right); });
    return std::get<0>(merit(*best)) ? &*best : nullptr;
}

/// The path under which `main` finds `file`: `Roy_outils.py` was `outils.py` on the pupil's disk.
std::string import_path(const Submission& work, const Outline& main, const Outline& file) {
    const std::string_view stem = stem_of(file.path);
    const std::string path =
        std::string(folder_of(file.path)) + std::string(stem.substr(stem.rfind('_') + 1)) + ".py";
    const bool is_renamed = main.uses(file) && !main.imports.contains(stem);
    return is_renamed && work.file_at(path) == nullptr ? path : file.path;
}

/// The pupil's data files, as far as the limit goes: those that the code names, then the smallest.
std::vector<Entry> data_of(const Submission& work, const std::vector<TextFile>& sources) {
    std::multimap<std::pair<bool, std::size_t>, const Outline*> ranked;
    for (const Outline& file : work.files) {
        const auto names_it = [&file](const TextFile& source) {
            return names_file(source.text, file.path);
        };
        if (file.data) {
            const bool is_unnamed = std::none_of(sources.begin(), sources.end(), names_it);
            ranked.emplace(std::pair(is_unnamed, file.data->bytes.size()), &file);
        }
    }
    std::vector<Entry> data;
    std::size_t bytes = 0;
    for (const auto& [rank, file] : ranked) {
        bytes += file->data->bytes.size() + file->path.size();
        data.push_back(bytes <= limits::hand_in_bytes
                           ? Entry{file->path, file->data->bytes, file->data->fault}
                           : Entry{file->path, "", error_of(Obstacle::much_data)});
    }
    return data;
}

HandIn version_around(const Submission& work, const Outline* main) {
    HandIn hand_in{
        .pupil = work.pupil, .file = work.origin, .fault = Error{Message("marking.no_python")}};
    for (const Outline& file : work.files) {
        hand_in.has_report |= file.is_report();
        hand_in.has_untouched_interface |= file.is_interface() && file.is_untouched;
        // A damaged zip says more than the starter that lies beside it.
        if (file.fault &&
            (main == nullptr || (!main->is_solution() && !main->fault && main->is_untouched))) {
            main = &file;
        }
    }
    if (main == nullptr) {
        return hand_in;
    }
    hand_in.file = main->origin;
    hand_in.fault = main->fault;
    hand_in.unreadable = main->fault.has_value();
    hand_in.sources = {{main->path, main->text}};
    const Outline* window = window_for(work, *main);
    if (window != nullptr) {
        hand_in.window = TextFile{std::string(base_name(window->path)), window->text};
    }
    std::size_t bytes = main->text.size();
    for (const Outline& file : work.files) {
        if (&file == main) {
            continue;
        }
        const std::string path = import_path(work, *main, file);
        bytes += file.text.size() + path.size();
        if (file.is_python && !file.fault && bytes <= limits::hand_in_bytes) {
            hand_in.sources.push_back({path, file.text});
        }
        if (file.fault ||
            (file.written > 0 && &file != window && !main->imports.contains(stem_of(path)))) {
            hand_in.passed_over.push_back(file.path);
        }
    }
    hand_in.data = data_of(work, hand_in.sources);
    return hand_in;
}

}  // namespace

const Outline* Submission::file_at(std::string_view path) const {
    const auto found = std::find_if(files.begin(), files.end(),
                                    [path](const Outline& file) { return file.path == path; });
    return found == files.end() ? nullptr : &*found;
}

void Submission::add(Outlines more, std::string apart) {
    std::string prefix;
    const auto is_taken = [&](const Outline& file) {
        return file_at(prefix + file.path) != nullptr;
    };
    while (std::any_of(more.begin(), more.end(), is_taken)) {
        prefix = apart + '/';
        apart += '+';
    }
    for (Outline& file : more) {
        file.path.insert(0, prefix);
        files.push_back(std::move(file));
    }
}

HandIn hand_in_of(const Submission& work, std::string_view chosen) {
    const Outline* file = work.file_at(chosen);
    const std::vector<const Outline*> mains =
        file != nullptr ? std::vector{file} : contenders_of(work);
    HandIn hand_in = version_around(work, mains.empty() ? nullptr : mains.front());
    for (std::size_t rank = 1; rank < mains.size(); ++rank) {
        hand_in.rivals.push_back(version_around(work, mains[rank]));
    }
    return hand_in;
}

HandIn hand_in_of_all(const Exercise& exercise, const std::vector<Entry>& entries) {
    return hand_in_of({.files = outlines_of(exercise, entries)});
}

HandIn hand_in_of_sources(const Exercise& exercise, std::vector<TextFile> sources) {
    Submission work;
    for (TextFile& source : sources) {
        work.files.push_back({.origin = source.path,
                              .path = source.path,
                              .is_python = true,
                              .text = std::move(source.text)});
    }
    survey(exercise, work.files);
    return version_around(work, work.files.empty() ? nullptr : &work.files.front());
}

}  // namespace marelle::marking
