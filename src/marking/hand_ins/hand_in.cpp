#include "marking/hand_ins/hand_in.hpp"

#include <algorithm>
#include <tuple>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "marking/hand_ins/layout.hpp"
#include "marking/hand_ins/names.hpp"

namespace marelle::marking {
namespace {

void add_source(HandIn& hand_in, std::string path, const Outline& file) {
    std::size_t bytes = file.text.size();
    for (const TextFile& source : hand_in.sources) {
        bytes += source.text.size() + source.path.size();
    }
    if (hand_in.sources.empty() || (!file.fault && bytes <= limits::hand_in_bytes)) {
        hand_in.sources.push_back({std::move(path), file.text});
    }
}

void credit(HandIn& hand_in, const Outline& file) {
    const bool is_named_so =
        lower_case(base_name(file.path)).find("interface") != std::string::npos;
    if (file.is_interface() && !file.is_untouched && (!hand_in.window || is_named_so)) {
        hand_in.window = TextFile{std::string(base_name(file.path)), file.text};
    }
    hand_in.has_untouched_interface |= file.is_interface() && file.is_untouched;
    hand_in.has_report |= file.is_report();
}

HandIn hand_in_around(std::string pupil, const Outline& main, std::string path) {
    HandIn hand_in{.pupil = std::move(pupil),
                   .file = main.origin,
                   .fault = main.fault,
                   .unreadable = main.fault.has_value()};
    add_source(hand_in, std::move(path), main);
    return hand_in;
}

/// A file among others that may be other pupils'.
HandIn loose_hand_in(const Exercise& exercise, const Outline& main, const Files& neighbours) {
    HandIn hand_in =
        hand_in_around(std::string(stem_of(main.path)), main, std::string(base_name(main.path)));
    Files own{&main};
    for (std::size_t next = 0; next < own.size(); ++next) {
        credit(hand_in, *own[next]);
        for (const Outline* file : neighbours) {
            if (helps(exercise, *file, *own[next]) &&
                std::find(own.begin(), own.end(), file) == own.end()) {
                own.push_back(file);
                add_source(hand_in, std::string(base_name(file->path)), *file);
            }
        }
    }
    for (const Outline* file : neighbours) {
        if (file->imports.contains(hand_in.pupil)) {
            credit(hand_in, *file);
        }
    }
    return hand_in;
}

/// The file to mark: the one that the statement names, unless it was left as it was given; else
/// the one with the most functions, then the latest version.
const Outline* choose_main(const Folder& folder) {
    const auto merit = [&](const Outline* file) {
        const int written = std::max(file->defined - file->unwritten, 0);
        return std::tuple(file->is_python, file->has_usual_name && (written > 0 || file->fault),
                          written, file->has_usual_name, !file->is_interface(),
                          version_of(folder.inside(*file)));
    };
    const auto best =
        std::max_element(folder.all.begin(), folder.all.end(),
                         [&](auto left, auto right) { return merit(left) < merit(right); });
    return best != folder.all.end() && (*best)->is_python ? *best : nullptr;
}

HandIn folder_hand_in(const Folder& folder) {
    const std::string pupil = without_moodle_suffix(folder.stem());
    HandIn hand_in{.pupil = pupil,
                   .file = folder.prefix.substr(0, folder.prefix.rfind('/')),
                   .fault = Error{Message("marking.no_python")}};
    const Outline* main = choose_main(folder);
    if (main != nullptr) {
        hand_in = hand_in_around(pupil, *main, folder.inside(*main));
    } else if (is_from_moodle(folder.prefix)) {
        // That folder is of our making.
        hand_in.file = folder.all.back()->origin;
    }
    for (const Outline* file : folder.all) {
        credit(hand_in, *file);
        if (main == nullptr && file->fault) {
            hand_in.file = file->origin;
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

/// How surely a file is named after `pupil`: 0 if not at all, and more for a longer name, then for
/// one that it starts with. `zoe.pdf` and `rapport_zoe.pdf` are Zoe's, but `zoel.pdf` is not.
int likeness(const Outline& file, std::string_view pupil) {
    const std::vector<std::string> words = name_words(stem_of(file.path));
    const std::vector<std::string> name = name_words(pupil);
    const auto found = std::search(words.begin(), words.end(), name.begin(), name.end());
    if (name.empty() || found == words.end()) {
        return 0;
    }
    return 2 * static_cast<int>(name.size()) + int{found == words.begin()};
}

/// Credits a report or a window to the pupils whom it is most surely named after, if there are any.
bool credit_by_name(const Outline& file, std::vector<HandIn>& hand_ins) {
    if (!file.is_report() && !file.is_interface()) {
        return false;
    }
    int best = 0;
    for (const HandIn& hand_in : hand_ins) {
        best = std::max(best, likeness(file, hand_in.pupil));
    }
    for (HandIn& hand_in : hand_ins) {
        if (best > 0 && likeness(file, hand_in.pupil) == best) {
            credit(hand_in, file);
        }
    }
    return best > 0;
}

/// True for what no pupil made: the handout, a table of marks, and what Windows leaves in folders.
bool goes_without_saying(const Outline& file) {
    const std::string name = lower_case(base_name(file.path));
    return file.is_untouched || name.empty() || name.ends_with(".csv") ||
           is_among(name,
                    "enonce.md statement.md enonce.html statement.html thumbs.db desktop.ini");
}

void add_class(const Exercise& exercise, const Folder& folder, Sharing& sharing) {
    std::vector<HandIn> hand_ins;
    for (const Folder& subfolder : subfolders_of(folder)) {
        if (is_group(exercise, subfolder)) {
            add_class(exercise, subfolder, sharing);
        } else if (is_hand_in(exercise, subfolder)) {
            hand_ins.push_back(folder_hand_in(subfolder));
        } else {
            sharing.left_out.push_back(subfolder.prefix);
        }
    }
    Files rest;
    for (const Outline* file : folder.loose) {
        if (!file->is_foreign && is_hand_in(exercise, *file, folder.loose)) {
            hand_ins.push_back(loose_hand_in(exercise, *file, folder.loose));
        } else {
            rest.push_back(file);
        }
    }
    for (const Outline* file : rest) {
        // `ana.ipynb` needs no line of its own once `ana.py` has one.
        const auto is_namesake = [&](const HandIn& other) {
            return other.pupil == stem_of(file->path);
        };
        if (is_hand_in(exercise, *file, folder.loose) &&
            std::none_of(hand_ins.begin(), hand_ins.end(), is_namesake)) {
            hand_ins.push_back(loose_hand_in(exercise, *file, {}));
        }
    }
    for (const Outline* file : rest) {
        const bool is_used = credit_by_name(*file, hand_ins) ||
                             is_hand_in(exercise, *file, folder.loose) ||
                             is_companion(exercise, *file, folder.loose);
        if (!is_used && !goes_without_saying(*file)) {
            sharing.left_out.push_back(file->origin);
        }
    }
    sharing.hand_ins.insert(sharing.hand_ins.end(), hand_ins.begin(), hand_ins.end());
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

Message left_out_warning(const std::vector<std::string>& paths) {
    std::vector<Message> names(paths.size());
    std::transform(paths.begin(), paths.end(), names.begin(), verbatim);
    return Message("marking.left_out").with("files", std::move(names));
}

Sharing find_hand_ins(const Exercise& exercise, std::string_view name,
                      const std::vector<Entry>& entries) {
    const std::vector<Outline> outlines = outlines_of(exercise, entries);
    const Folder root = make_folder("", to_utf8(name), addresses_of(outlines));
    if (!is_class(exercise, root)) {
        return {{folder_hand_in(root)}};
    }
    Sharing sharing;
    add_class(exercise, root, sharing);
    std::stable_sort(sharing.hand_ins.begin(), sharing.hand_ins.end(),
                     [](const HandIn& left, const HandIn& right) {
                         return lower_case(left.file) < lower_case(right.file);
                     });
    return sharing;
}

HandIn hand_in_of_all(const Exercise& exercise, const std::vector<Entry>& entries) {
    const std::vector<Outline> outlines = outlines_of(exercise, entries);
    return folder_hand_in(make_folder("", "", addresses_of(outlines)));
}

HandIn hand_in_of_sources(const Exercise& exercise, std::vector<TextFile> sources) {
    HandIn hand_in{.file = sources.front().path, .sources = std::move(sources)};
    for (const TextFile& source : hand_in.sources) {
        credit(hand_in, outline_of(exercise, {source.path, source.text}));
    }
    return hand_in;
}

HandIn hand_in_of_file(const Exercise& exercise, const Entry& file,
                       const std::vector<Entry>& neighbours) {
    const Outline main = outline_of(exercise, file, true);
    const std::string folder = main.path.substr(0, main.path.size() - base_name(main.path).size());
    std::vector<Outline> outlines = outlines_of(exercise, neighbours);
    std::erase_if(outlines, [&](const Outline& other) { return !other.path.starts_with(folder); });
    const Files others = make_folder(folder, "", addresses_of(outlines)).loose;
    std::vector<HandIn> rivals{loose_hand_in(exercise, main, others)};
    for (const Outline* other : others) {
        if (other->is_solution() || use_of(other->path) == Use::zip) {
            rivals.push_back({.pupil = std::string(stem_of(other->path))});
        }
    }
    for (const Outline* other : others) {
        if (main.has_usual_name || is_from_moodle(folder)) {
            credit(rivals.front(), *other);
        } else {
            credit_by_name(*other, rivals);
        }
    }
    if (is_from_moodle(folder)) {
        rivals.front().pupil = without_moodle_suffix(folder);
    }
    return rivals.front();
}

}  // namespace marelle::marking
