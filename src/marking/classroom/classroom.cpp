#include "marking/classroom/classroom.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include "marking/classroom/same_code.hpp"
#include "marking/hand_ins/names.hpp"
#include "marking/hand_ins/neighbours.hpp"

namespace marelle::marking {
namespace {

/// True if `work` is a later hand-in of the row's pupil. `owner` is whom it is named after.
bool is_again(const Exercise& exercise, const Row& row, const Submission& work,
              const Words& owner) {
    const Submission& first = *row.work;
    if (!first.id.empty() && !work.id.empty()) {
        return first.id == work.id && first.is_from_moodle == work.is_from_moodle;
    }
    if (owner.empty()) {
        const auto is_same = [](const Outline& left, const Outline& right) {
            return left.path == right.path && left.text == right.text;
        };
        return std::equal(first.files.begin(), first.files.end(), work.files.begin(),
                          work.files.end(), is_same);
    }
    return owner == owner_in(exercise, first.pupil).words ||
           owner == owner_in(exercise, row.name).words;
}

/// A pupil who sends the code again has not withdrawn the report or the window.
void replace_work(Classroom& room, Row& row, Submission work) {
    const auto has = [&work](bool (Outline::*is)() const) {
        return std::any_of(work.files.begin(), work.files.end(), std::mem_fn(is));
    };
    const bool has_code =
        std::any_of(work.files.begin(), work.files.end(),
                    [](const Outline& file) { return file.is_solution() || file.fault; });
    Outlines kept = row.work->files;
    std::erase_if(kept, [&](const Outline& file) {
        const bool is_replaced = file.is_report() ? has(&Outline::is_report)
                                 : file.is_interface() && !file.is_solution()
                                     ? has(&Outline::is_interface)
                                     : has_code;
        return is_replaced || work.file_at(file.path) != nullptr;
    });
    work.add(std::move(kept), "");
    row.work->files = std::move(work.files);
    row.chosen.clear();
    row.mended.clear();
    row.notes.assign({Message("class.note.replaced")});
    renew(room, row);
}

/// Gives a stray report to the row that it is most surely named after, if there is just one.
bool place_report(Classroom& room, const Outline& file) {
    std::size_t best = 0;
    std::vector<Row*> closest;
    for (Row& row : room.rows) {
        const std::size_t score =
            row.work && file.is_report() ? likeness(*room.exercise, file, row.name) : 0;
        closest.resize(score > best ? 0 : closest.size());
        best = std::max(best, score);
        if (score == best && score > 0) {
            closest.push_back(&row);
        }
    }
    if (closest.size() == 1) {
        std::erase_if(closest[0]->work->files,
                      [&file](const Outline& old) { return old.path == file.path; });
        closest[0]->work->add({file}, "");
        renew(room, *closest[0]);
    }
    return closest.size() == 1;
}

}  // namespace

Mark Classroom::mark(const Row& row) const {
    return mark_of(scale, row.report ? &*row.report : nullptr, row.judgement);
}

Row* Classroom::find(int number) {
    const auto found = std::find_if(rows.begin(), rows.end(),
                                    [number](const Row& row) { return row.number == number; });
    return found == rows.end() ? nullptr : &*found;
}

Classroom make_classroom(const Exercise& exercise) {
    return {&exercise, usual_scale(exercise)};
}

Row& add_row(Classroom& room, std::string name, std::optional<Submission> work) {
    Row& row = room.rows.emplace_back(Row{.number = room.counter++, .name = std::move(name)});
    row.participant = work && work->is_from_moodle ? work->id : "";
    row.work = std::move(work);
    renew(room, row);
    return row;
}

void renew(Classroom& room, Row& row) {
    row.edition = room.counter++;
    row.report.reset();
    row.code.clear();
    row.saved_mark.reset();
}

void take_work(Classroom& room, Row& row, const Row& source) {
    if (source.work && row.work) {
        row.work->add(source.work->files, source.name);
        row.chosen = row.mended.empty() ? "" : row.chosen;
        renew(room, row);
    } else if (source.work) {
        Row whole = source;
        whole.number = row.number;
        whole.name = row.name;
        whole.is_listed = row.is_listed;
        whole.judgement = row.judgement;
        row = std::move(whole);
    }
    row.participant = row.participant.empty() ? source.participant : row.participant;
    Judgement& judgement = row.judgement;
    judgement.figures.insert(source.judgement.figures.begin(), source.judgement.figures.end());
    judgement.mark = judgement.mark ? judgement.mark : source.judgement.mark;
    if (judgement.comment.find(source.judgement.comment) == std::string::npos) {
        judgement.comment += (judgement.comment.empty() ? "" : "\n") + source.judgement.comment;
    }
}

void add_works(Classroom& room, Sharing sharing, bool replaces) {
    const std::size_t earlier = replaces ? room.rows.size() : 0;
    std::set<std::size_t> replaced;
    for (Submission& work : sharing.works) {
        const Words owner = owner_in(*room.exercise, work.pupil).words;
        const std::size_t before = replaced.size();
        for (std::size_t rank = 0; rank < earlier; ++rank) {
            Row& row = room.rows[rank];
            if (row.work && !replaced.contains(rank) &&
                is_again(*room.exercise, row, work, owner)) {
                replace_work(room, row, work);
                replaced.insert(rank);
            }
        }
        if (replaced.size() == before) {
            std::string name = work.pupil;
            add_row(room, std::move(name), std::move(work));
        }
    }
    for (Outline& file : sharing.left_out) {
        std::erase_if(room.strays,
                      [&file](const Outline& old) { return old.origin == file.origin; });
        if (!replaces || !place_report(room, file)) {
            room.strays.push_back(std::move(file));
        }
    }
    room.notes.insert(room.notes.end(), sharing.notes.begin(), sharing.notes.end());
}

HandIn hand_in_of(const Row& row) {
    Submission work = *row.work;
    for (Outline& file : work.files) {
        if (const auto mended = row.mended.find(file.path); mended != row.mended.end()) {
            file.text = mended->second;
            file.is_untouched = false;
        }
    }
    work.pupil = row.name;
    return hand_in_of(work, row.chosen);
}

void take_report(Classroom& room, int edition, const Report& report) {
    for (Row& row : room.rows) {
        if (row.work && row.edition == edition) {
            row.report = report;
            row.code = own_code(*room.exercise, *row.work, report.path);
        }
    }
}

void sort_rows(Classroom& room) {
    std::multimap<std::string, Row> sorted;
    for (Row& row : room.rows) {
        std::string key = sorting_key(row.name);
        sorted.emplace(std::move(key), std::move(row));
    }
    room.rows.clear();
    for (auto& [key, row] : sorted) {
        room.rows.push_back(std::move(row));
    }
}

Report report_of(const Classroom& room, const Row& row) {
    Report report = row.report.value_or(Report());
    report.pupil = row.name;
    for (std::size_t rank = report.functions.size(); rank < room.exercise->functions.size();
         ++rank) {
        report.functions.push_back({.name = room.exercise->functions[rank].name});
    }
    report.status = row.work ? report.status : Status::absent;
    return report;
}

Message label_of(const Row& row) {
    if (row.report) {
        return label_of(*row.report);
    }
    return row.work ? Message("class.waiting") : Message("marking.status.absent");
}

}  // namespace marelle::marking
