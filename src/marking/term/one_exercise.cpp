#include "marking/term/one_exercise.hpp"

#include <algorithm>

#include "marking/hand_ins/overlap.hpp"
#include "marking/term/term.hpp"

namespace marelle::marking {
namespace {

/// A pupil may have handed in other files beside their work file. Those works come `before`.
void add_to_own_work(std::vector<Submission>& works, std::ptrdiff_t before, Submission work) {
    const auto is_theirs = [&work](const Submission& other) {
        return other.id == work.id || ((other.id.empty() || !is_platform_id(work.id)) &&
                                       is_same_name(other.pupil, work.pupil));
    };
    const auto end = works.begin() + before;
    if (std::count_if(works.begin(), end, is_theirs) == 1) {
        std::find_if(works.begin(), end, is_theirs)->add(std::move(work.files), "Marelle");
    } else {
        works.push_back(std::move(work));
    }
}

}  // namespace

Sharing find_other_hand_ins(const Exercise& exercise, std::string_view name,
                            const std::vector<Entry>& entries, const WorkFiles& taken) {
    Sharing sharing = find_hand_ins(exercise, name, entries);
    // What held nothing but work files is no pupil's empty folder.
    std::erase_if(sharing.works, [&taken](const Submission& work) {
        return !taken.portfolios.empty() && work.files.empty() && work.origin.empty();
    });
    return sharing;
}

int add_portfolios(Sharing& sharing, const Exercise& exercise, std::vector<Portfolio> portfolios,
                   int first) {
    if (portfolios.empty()) {
        return first;
    }
    Classroom roll{&any_exercise()};
    Classroom room = make_classroom(exercise);
    const std::string id = id_in_work_files(exercise);
    Term term{&roll, [&](const std::string& other) { return other == id ? &room : nullptr; }};
    receive(term, std::move(portfolios));
    const std::ptrdiff_t before = std::ssize(sharing.works);
    std::vector<Message> idle;
    for (const Row& pupil : roll.rows) {
        const Row* cell = room.find(pupil.number);
        if (cell == nullptr || !cell->work) {
            idle.push_back(verbatim(pupil.name));
            continue;
        }
        for (const Message& note : pupil.notes) {
            sharing.notes.push_back(
                Message("class.about").with("name", pupil.name).with("note", note));
        }
        Submission work = *pupil.work;
        // With no id, the name in the file's path would be taken for the partner's too.
        work.id = work.id.empty() ? term.portfolios[work.files[0].serial].key : work.id;
        work.files = cell->work->files;
        for (Outline& file : work.files) {
            file.serial = first++;
            file.origin = work.origin + '/' + file.path;
        }
        add_to_own_work(sharing.works, before, std::move(work));
    }
    if (!idle.empty()) {
        sharing.notes.push_back(Message("term.not_begun").with("names", std::move(idle)));
    }
    std::stable_sort(sharing.works.begin(), sharing.works.end(),
                     [](const auto& left, const auto& right) {
                         return sorting_key(left.pupil) < sorting_key(right.pupil);
                     });
    return first;
}

}  // namespace marelle::marking
