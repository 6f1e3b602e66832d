#include "marking/hand_ins/sharing.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "marking/hand_ins/capytale.hpp"
#include "marking/hand_ins/layout.hpp"
#include "marking/hand_ins/names.hpp"
#include "marking/hand_ins/neighbours.hpp"
#include "marking/hand_ins/platforms.hpp"

namespace marelle::marking {
namespace {

/// True for what no pupil made: the handout, a table of marks, and what Windows leaves in folders.
bool goes_without_saying(const Outline& file) {
    const std::string name = lower_case(base_name(file.path));
    return file.is_untouched || name.ends_with(".csv") || name.ends_with(".marelle") ||
           is_among(name,
                    "enonce.md statement.md enonce.html statement.html thumbs.db desktop.ini");
}

/// True for a folder of nothing but data, which one of the `programs` beside it names.
bool holds_data_for(const Folder& folder, const Outlines& programs) {
    const Outlines files = folder.all();
    const auto names_it = [&folder](const Outline& program) {
        return names_file(program.text, folder.name);
    };
    return std::all_of(files.begin(), files.end(),
                       [](const Outline& file) { return file.data != nullptr; }) &&
           std::any_of(programs.begin(), programs.end(), names_it);
}

/// Shares out what the folders of a class hold.
class Sharer {
public:
    Sharer(const Exercise& exercise, Sharing& sharing) : exercise_(exercise), sharing_(sharing) {}

    /// Namesakes in two groups are two pupils, unless the folders are named after no one, as dates
    /// are.
    void share(const Folder& folder, const Words& group = {}) {
        Outlines loose = folder.loose;
        for (const Folder& inner : folder.folders) {
            const Words owner = owner_in(exercise_, inner.name).words;
            Outlines files = inner.all();
            if (holds_data_for(inner, folder.loose)) {
                for (Outline& file : files) {
                    file.path.insert(0, inner.name + '/');
                    loose.push_back(std::move(file));
                }
            } else if (is_group(exercise_, inner, folder)) {
                sharing_.notes.push_back(Message("marking.group").with("folder", inner.origin));
                share(inner, owner.empty() && !ends_in_bare_number(inner.name)
                                 ? group
                                 : Words{inner.origin});
            } else if (!owner.empty() || std::any_of(files.begin(), files.end(),
                                                     std::mem_fn(&Outline::is_solution))) {
                work_for(group, owner, inner.name, inner.origin).add(std::move(files), inner.name);
            } else {
                sharing_.left_out.insert(sharing_.left_out.end(), files.begin(), files.end());
            }
        }
        share_loose(folder, std::move(loose), group);
    }

private:
    Submission& work_for(const Words& group, const Words& owner, std::string_view name,
                         const std::string& origin) {
        const std::size_t next = sharing_.works.size();
        const std::size_t rank =
            owner.empty() ? next : ranks_.try_emplace({group, owner}, next).first->second;
        if (rank == next) {
            sharing_.works.push_back({.pupil = std::string(name), .origin = origin});
        } else if (const Owner shared = owner_in(exercise_, sharing_.works[rank].pupil);
                   shared.words == owner) {
            sharing_.works[rank].pupil = shared.text;
        }
        return sharing_.works[rank];
    }

    /// Whose a loose file is. `Roy_fromage_rapide` is Roy's, if there is such a pupil.
    Words owner_of(const Words& group, std::string_view stem) const {
        const std::string_view start =
            stem.substr(0, lower_case(stem).find(lower_case(exercise_.module)));
        const Words first = owner_in(exercise_, start).words;
        const bool is_known = is_personal(exercise_, start) && ranks_.contains({group, first});
        return is_known ? first : owner_in(exercise_, stem).words;
    }

    void share_loose(const Folder& folder, Outlines files, const Words& group) {
        std::stable_sort(files.begin(), files.end(), [](const Outline& left, const Outline& right) {
            return stem_of(left.path).size() < stem_of(right.path).size();
        });
        Outlines rest;
        for (const Outline& file : files) {
            const Words owner = owner_of(group, stem_of(file.path));
            const auto is_served = [&](const Outline& other) {
                return serves(exercise_, file, other);
            };
            const bool is_code =
                (file.is_python && !file.is_interface()) || file.fault || file.written > 0;
            const bool stands_alone = (owner.empty() ? file.is_solution() : is_code) &&
                                      std::none_of(files.begin(), files.end(), is_served);
            if (stands_alone || (owner.empty() && file.fault && !file.is_python)) {
                Submission& work = work_for(group, owner, stem_of(file.path), file.origin);
                work.add({file}, folder.name);
                add_servants(exercise_, work, files);
            } else {
                rest.push_back(file);
            }
        }
        for (const Outline& file : rest) {
            place(file, group);
        }
    }

    /// Gives a file that makes no row of its own to the pupil whom it is named after. A window
    /// makes one after all if that pupil handed in nothing else.
    void place(const Outline& file, const Words& group) {
        const auto has_it = [&file](const Submission& work) {
            return std::any_of(work.files.begin(), work.files.end(),
                               [&file](const Outline& own) { return own.serial == file.serial; });
        };
        if (std::any_of(sharing_.works.begin(), sharing_.works.end(), has_it)) {
            return;
        }
        std::map<std::size_t, std::vector<std::size_t>> by_likeness;
        for (const auto& [key, rank] : ranks_) {
            by_likeness[key.first == group ? likeness(file, key.second) : 0].push_back(rank);
        }
        by_likeness.erase(0);
        const std::string_view stem = stem_of(file.path);
        if (by_likeness.empty() && file.is_interface() && !file.is_untouched &&
            is_personal(exercise_, stem)) {
            work_for(group, owner_of(group, stem), stem, file.origin).add({file}, "+");
            return;
        }
        if (by_likeness.empty()) {
            sharing_.left_out.push_back(file);
            return;
        }
        for (const std::size_t rank : by_likeness.rbegin()->second) {
            sharing_.works[rank].add({file}, "+");
        }
    }

    const Exercise& exercise_;
    Sharing& sharing_;
    /// Where the work of each group's pupils is.
    std::map<std::pair<Words, Words>, std::size_t> ranks_;
};

Sharing whole_of(const Folder& folder) {
    Submission work{.pupil = folder.name, .files = folder.all()};
    // Files that were picked by themselves have no folder to be named after.
    work.pupil = folder.name.empty() ? stem_of(hand_in_of(work).file) : folder.name;
    return {{std::move(work)}};
}

/// Sorts the works, and adds to a name that several have what tells them apart.
void put_in_order(std::vector<Submission>& works) {
    std::map<Words, int> bearers;
    for (const Submission& work : works) {
        ++bearers[name_words(work.pupil)];
    }
    for (Submission& work : works) {
        const std::string folder = work.origin.substr(0, work.origin.rfind('/'));
        if (bearers[name_words(work.pupil)] > 1) {
            // Capytale's is already the name, with the class.
            work.pupil = work.id.starts_with(work.pupil)
                             ? work.id
                             : work.pupil + " (" + (work.id.empty() ? folder : work.id) + ')';
        }
    }
    std::stable_sort(works.begin(), works.end(), [](const auto& left, const auto& right) {
        return sorting_key(left.pupil) < sorting_key(right.pupil);
    });
}

}  // namespace

std::vector<Message> warnings_of(const Sharing& sharing) {
    constexpr std::size_t most_named = 30;
    std::vector<Message> warnings = sharing.notes;
    std::vector<Message> names;
    for (const Outline& file : sharing.left_out) {
        if (names.size() <= most_named) {
            names.push_back(verbatim(names.size() < most_named ? file.path : "…"));
        }
    }
    if (!names.empty()) {
        warnings.push_back(Message("marking.left_out").with("files", std::move(names)));
    }
    return warnings;
}

Sharing find_hand_ins(const Exercise& exercise, std::string_view name,
                      const std::vector<Entry>& entries) {
    Outlines files = outlines_of(exercise, entries);
    std::stable_sort(files.begin(), files.end(), [](const Outline& left, const Outline& right) {
        return left.path < right.path;
    });
    const std::string own_name = to_utf8(name);
    if (const std::optional<Exported> as = exported_as(own_name); as && !as->id.empty()) {
        return {{{as->pupil, as->id, as->is_moodle, "", make_folder("", std::move(files)).all()}}};
    }
    Sharing sharing{take_exported(exercise, files)};
    take_capytale(exercise, files, sharing);
    const Folder root = make_folder(own_name, std::move(files));
    if (sharing.works.empty() && !is_class(exercise, root)) {
        return whole_of(root);
    }
    Sharer(exercise, sharing).share(root);
    // Code that is named after no one, and has none of the functions, is still someone's.
    const auto is_code = [](const Outline& file) { return file.is_python && !file.is_untouched; };
    if (sharing.works.empty() &&
        std::any_of(sharing.left_out.begin(), sharing.left_out.end(), is_code)) {
        return whole_of(root);
    }
    std::erase_if(sharing.left_out, goes_without_saying);
    for (Outline& file : sharing.left_out) {
        file.path = file.origin;
    }
    std::sort(sharing.left_out.begin(), sharing.left_out.end(),
              [](const Outline& left, const Outline& right) { return left.path < right.path; });
    put_in_order(sharing.works);
    return sharing;
}

void settle(Sharing& sharing, const std::string& folder, int first) {
    const auto under = [&folder](const std::string& path) {
        return folder + (folder.empty() || path.empty() || folder.ends_with('/') ? "" : "/") + path;
    };
    const auto settle_files = [&](Outlines& files) {
        for (Outline& file : files) {
            file.origin = under(file.origin);
            file.serial += first;
        }
    };
    for (Submission& work : sharing.works) {
        work.origin = under(work.origin);
        work.above = folder_of(folder).size();
        settle_files(work.files);
    }
    settle_files(sharing.left_out);
}

Sharing share_as_class(const Exercise& exercise, Outlines files) {
    Folder root = make_folder("", std::move(files));
    while (root.loose.empty() && root.folders.size() == 1) {
        root = Folder(root.folders.front());
    }
    Sharing sharing;
    Sharer(exercise, sharing).share(root);
    put_in_order(sharing.works);
    return sharing;
}

}  // namespace marelle::marking
