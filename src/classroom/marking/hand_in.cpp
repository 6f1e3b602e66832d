// Where a layout could be one pupil's or several's, it is taken as several: a line too many in the
// table is seen at once, and a pupil who is left out is not.

#include "classroom/marking/hand_in.hpp"

#include <algorithm>
#include <tuple>

#include "classroom/marking/folder.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

namespace marelle::marking {
namespace {

bool has_usual_name(const Exercise& exercise, const Outline& file) {
    return lower_case(base_name(file.path)) == exercise.file_name();
}

/// A module that `importer` imports and that is too far from a solution to be someone's. The file
/// that the statement names may keep more of its functions elsewhere.
bool helps(const Exercise& exercise, const Outline& file, const Outline& importer) {
    const int weight = has_usual_name(exercise, importer) ? 1 : 2;
    return file.is_python && &file != &importer && importer.imports.contains(stem_of(file.path)) &&
           weight * file.defined < std::ssize(exercise.functions) &&
           !has_usual_name(exercise, file);
}

bool is_helper(const Exercise& exercise, const Outline& file, const Files& neighbours) {
    return any_file(neighbours, [&](const Outline& other) { return helps(exercise, file, other); });
}

void add_source(HandIn& hand_in, std::string path, const Outline& file) {
    std::size_t bytes = file.text.size();
    for (const TextFile& source : hand_in.sources) {
        bytes += source.text.size() + source.path.size();
    }
    if (hand_in.sources.empty() || (!file.fault && bytes <= limits::hand_in_bytes)) {
        hand_in.sources.push_back({std::move(path), file.text});
    }
}

HandIn hand_in_around(std::string pupil, const Outline& main, std::string path) {
    HandIn hand_in{.pupil = std::move(pupil),
                   .file = main.path,
                   .fault = main.fault,
                   .unreadable = main.fault.has_value()};
    add_source(hand_in, std::move(path), main);
    return hand_in;
}

/// A file among others that may be other pupils'.
HandIn loose_hand_in(const Exercise& exercise, const Outline& main, const Files& neighbours) {
    const std::string pupil(stem_of(main.path));
    HandIn hand_in = hand_in_around(pupil, main, std::string(base_name(main.path)));
    Files own{&main};
    for (std::size_t next = 0; next < own.size(); ++next) {
        for (const Outline* file : neighbours) {
            if (helps(exercise, *file, *own[next]) &&
                std::find(own.begin(), own.end(), file) == own.end()) {
                own.push_back(file);
                add_source(hand_in, std::string(base_name(file->path)), *file);
            }
        }
    }
    for (const Outline* file : neighbours) {
        // `zoe.pdf` and `zoe_rapport.pdf` go with `zoe.py`, but `zoel.pdf` does not.
        const std::string_view name = base_name(file->path);
        const bool is_named_after = name.starts_with(pupil) && name.size() > pupil.size() &&
                                    made_of(name.substr(pupil.size(), 1), "._- ");
        if (is_named_after || has_usual_name(exercise, main) || file->imports.contains(pupil)) {
            own.push_back(file);
        }
    }
    hand_in.has_interface = any_file(own, [](const Outline& file) { return file.is_interface(); });
    hand_in.has_report = any_file(own, [](const Outline& file) { return file.is_report(); });
    return hand_in;
}

/// The file to mark: the one that the statement names, unless it was left as it was given; else
/// the one with the most functions, then the least deep.
const Outline* choose_main(const Exercise& exercise, const Files& files) {
    const auto merit = [&](const Outline* file) {
        const int written = std::max(file->defined - file->unwritten, 0);
        const bool is_usual = has_usual_name(exercise, *file);
        return std::tuple(file->is_python, is_usual && (written > 0 || file->fault), written,
                          is_usual, !file->is_interface(),
                          -std::count(file->path.begin(), file->path.end(), '/'));
    };
    const auto best = std::max_element(files.begin(), files.end(), [&](auto left, auto right) {
        return merit(left) < merit(right);
    });
    return best != files.end() && (*best)->is_python ? *best : nullptr;
}

HandIn folder_hand_in(const Exercise& exercise, const Folder& folder) {
    std::string pupil(folder.is_zip() ? stem_of(folder.name) : folder.name);
    // Moodle names a pupil's folder `Zoé Dupont_123456_assignsubmission_file`.
    if (const std::size_t suffix = pupil.find("_assignsubmission_"); suffix != std::string::npos) {
        pupil.resize(suffix > 0 ? std::min(suffix, pupil.rfind('_', suffix - 1)) : pupil.size());
    }
    HandIn hand_in{.pupil = pupil,
                   .file = folder.prefix.substr(0, folder.prefix.rfind('/')),
                   .fault = Error{Message("marking.no_python")}};
    const Outline* main = choose_main(exercise, folder.all);
    if (main != nullptr) {
        hand_in = hand_in_around(pupil, *main, folder.inside(*main));
    }
    for (const Outline* file : folder.all) {
        hand_in.has_interface |= file->is_interface();
        hand_in.has_report |= file->is_report();
        if (main == nullptr && file->fault) {
            hand_in.file = file->path;
            hand_in.fault = file->fault;
            hand_in.unreadable = true;
        } else if (main != nullptr && file != main && file->is_python) {
            add_source(hand_in, folder.inside(*file), *file);
            if (file->defined > file->unwritten && !main->imports.contains(stem_of(file->path))) {
                hand_in.passed_over.push_back(folder.inside(*file));
            }
        }
    }
    return hand_in;
}

/// How many of the folder's own files and subfolders could each be a pupil's work.
int count_solutions(const Exercise& exercise, const Folder& folder) {
    const auto defines = [](const Outline& file) { return file.defined > 0; };
    int count = 0;
    for (const Outline* file : folder.loose) {
        count += defines(*file) && !is_helper(exercise, *file, folder.loose) ? 1 : 0;
    }
    for (const Folder& subfolder : subfolders_of(folder)) {
        count += any_file(subfolder.all, defines) ? 1 : 0;
    }
    return count;
}

bool holds_usual_file(const Exercise& exercise, const Folder& folder) {
    return any_file(folder.loose,
                    [&](const Outline& file) { return has_usual_name(exercise, file); });
}

/// True if a folder that is inside another is a class. One among others needs more proof than one
/// that is alone, as when a class's folder was zipped.
bool is_inner_class(const Exercise& exercise, const Folder& folder, bool alone) {
    const int solutions = count_solutions(exercise, folder);
    if (holds_usual_file(exercise, folder)) {
        return alone && solutions > 3;
    }
    const std::vector<Folder> subfolders = subfolders_of(folder);
    if (solutions == 1 && subfolders.size() == 1) {
        return is_inner_class(exercise, subfolders.front(), alone);
    }
    return solutions >= (alone ? 2 : 3);
}

/// True if the folder or zip that the teacher named is one pupil's.
bool is_one_pupil(const Exercise& exercise, const Folder& folder) {
    if (folder.is_zip()) {
        return !is_inner_class(exercise, folder, true);
    }
    const bool has_window = any_file(
        folder.loose, [](const Outline& file) { return file.is_interface() && file.defined == 0; });
    const bool has_own_solution =
        any_file(folder.loose, [](const Outline& file) { return file.defined > 0; });
    return count_solutions(exercise, folder) <= 1 &&
           (holds_usual_file(exercise, folder) || (has_window && has_own_solution));
}

void add_class(const Exercise& exercise, const Folder& folder, std::vector<HandIn>& hand_ins) {
    for (const Outline* file : folder.loose) {
        const bool is_window =
            file->defined == 0 &&
            lower_case(file->path).find("interface", folder.prefix.size()) != std::string::npos;
        if ((file->is_python || file->fault) && !is_window &&
            !is_helper(exercise, *file, folder.loose)) {
            hand_ins.push_back(loose_hand_in(exercise, *file, folder.loose));
        }
    }
    const bool alone = count_solutions(exercise, folder) == 1;
    for (const Folder& subfolder : subfolders_of(folder)) {
        if (is_inner_class(exercise, subfolder, alone)) {
            add_class(exercise, subfolder, hand_ins);
        } else {
            hand_ins.push_back(folder_hand_in(exercise, subfolder));
        }
    }
}

std::vector<Outline> outlines_of(const Exercise& exercise, const std::vector<Entry>& entries) {
    std::vector<Outline> outlines;
    for (const Entry& entry : entries) {
        // Nobody's work is this deep, and the search for classes is recursive.
        constexpr int deepest = 32;
        if (use_of(entry.path) != Use::skip &&
            std::count(entry.path.begin(), entry.path.end(), '/') < deepest) {
            outlines.push_back(outline_of(exercise, entry));
        }
    }
    std::stable_sort(
        outlines.begin(), outlines.end(),
        [](const Outline& left, const Outline& right) { return left.path < right.path; });
    return outlines;
}

Files addresses_of(const std::vector<Outline>& outlines) {
    Files files;
    for (const Outline& outline : outlines) {
        files.push_back(&outline);
    }
    return files;
}

}  // namespace

std::vector<HandIn> find_hand_ins(const Exercise& exercise, std::string_view name,
                                  const std::vector<Entry>& entries) {
    const std::vector<Outline> outlines = outlines_of(exercise, entries);
    const Folder root = make_folder("", is_utf8(name) ? std::string(name) : from_windows_1252(name),
                                    addresses_of(outlines));
    if (is_one_pupil(exercise, root)) {
        return {folder_hand_in(exercise, root)};
    }
    std::vector<HandIn> hand_ins;
    add_class(exercise, root, hand_ins);
    std::stable_sort(hand_ins.begin(), hand_ins.end(), [](const HandIn& left, const HandIn& right) {
        return lower_case(left.file) < lower_case(right.file);
    });
    return hand_ins;
}

HandIn hand_in_of_file(const Exercise& exercise, const Entry& file,
                       const std::vector<Entry>& neighbours) {
    const std::vector<Outline> outlines = outlines_of(exercise, neighbours);
    return loose_hand_in(exercise, outline_of(exercise, file, true), addresses_of(outlines));
}

}  // namespace marelle::marking
