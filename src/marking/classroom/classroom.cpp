#include "marking/classroom/classroom.hpp"

#include <algorithm>
#include <iterator>

#include "marking/classroom/same_code.hpp"
#include "marking/classroom/versions.hpp"
#include "marking/hand_ins/names.hpp"

namespace marelle::marking {
namespace {

/// Where both have a figure, that of `row` counts, and a note gives the other.
void take_judgement(const Classroom& room, Row& row, const Row& source) {
    Judgement& judgement = row.judgement;
    const auto compare = [&](const TypedFigure& kept, const TypedFigure& other, Message title,
                             Points worth) {
        if (const Points points = other.brought_to(worth); points != kept.brought_to(worth)) {
            row.notes.push_back(Message("class.note.other_figure")
                                    .with("name", source.name)
                                    .with("title", std::move(title))
                                    .with("figure", points_message(points)));
        }
    };
    const std::map<std::string, TypedFigure>& figures = source.judgement.figures;
    judgement.figures.insert(figures.begin(), figures.end());
    for (const Criterion& each : room.scale.criteria) {
        if (figures.contains(each.key)) {
            compare(judgement.figures[each.key], figures.at(each.key), each.title(), each.points);
        }
    }
    if (const std::optional<TypedFigure>& mark = source.judgement.mark) {
        judgement.mark = judgement.mark.value_or(*mark);
        compare(*judgement.mark, *mark, Message("class.pupil.mark"), room.scale.out_of);
    }
    if (judgement.comment.find(source.judgement.comment) == std::string::npos) {
        judgement.comment += (judgement.comment.empty() ? "" : "\n") + source.judgement.comment;
    }
}

Submission mended_work_of(const Row& row) {
    Submission work = *row.work;
    for (Outline& file : work.files) {
        file.is_untouched = file.is_untouched && !row.mended.contains(file.serial);
        file.text = std::string(text_of(row, file));
    }
    work.pupil = row.name;
    return work;
}

}  // namespace

Mark Classroom::mark(const Row& row) const {
    if (row.combined) {
        return *row.combined;
    }
    return mark_of(*exercise, scale, row.report ? &*row.report : nullptr, row.judgement);
}

bool Classroom::has_list() const {
    return std::any_of(rows.begin(), rows.end(), [](const Row& row) { return row.is_listed; });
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
        Outlines more;
        for (const Outline* file : files_not_in(source.work->files, row.work->files)) {
            more.push_back(*file);
        }
        row.work->add(std::move(more), source.name);
        row.chosen = row.mended.empty() ? "" : row.chosen;
        row.mended.insert(source.mended.begin(), source.mended.end());
        row.drafts.insert(source.drafts.begin(), source.drafts.end());
        row.earlier.insert(row.earlier.begin(), source.earlier.begin(), source.earlier.end());
        renew(room, row);
    } else if (source.work) {
        Row whole = source;
        whole.number = row.number;
        whole.name = row.name;
        whole.is_listed = row.is_listed;
        whole.moodle_number = row.moodle_number;
        whole.judgement = row.judgement;
        row = std::move(whole);
    }
    take_judgement(room, row, source);
}

void add_works(Classroom& room, Sharing sharing) {
    for (Submission& work : sharing.works) {
        std::string name = work.pupil;
        add_row(room, std::move(name), std::move(work));
    }
    std::move(sharing.left_out.begin(), sharing.left_out.end(), std::back_inserter(room.strays));
    room.notes.insert(room.notes.end(), sharing.notes.begin(), sharing.notes.end());
}

const Outlines& files_of(const Row& row) {
    static const Outlines none;
    return row.work ? row.work->files : none;
}

std::vector<const Outline*> all_files_of(const Row& row) {
    std::vector<const Outline*> files;
    for (const Outline& file : files_of(row)) {
        files.push_back(&file);
    }
    for (const Version& version : row.earlier) {
        for (const Outline& file : version.files) {
            files.push_back(&file);
        }
    }
    return files;
}

const std::string& text_of(const Row& row, const Outline& file) {
    const auto mended = row.mended.find(file.serial);
    return mended != row.mended.end() ? mended->second : file.text;
}

void identify(Row& row, const Submission& work) {
    row.work->id = work.id;
    row.work->is_from_moodle = work.is_from_moodle;
}

HandIn hand_in_of(const Row& row) {
    return hand_in_of(mended_work_of(row), row.chosen);
}

HandIn marked_hand_in_of(const Row& row) {
    return hand_in_of(mended_work_of(row), row.report ? row.report->path : row.chosen);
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
        std::string key = row.is_listed ? "" : sorting_key(row.name);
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
