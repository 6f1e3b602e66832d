#include "marking/classroom/edits.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "marking/classroom/class_list.hpp"
#include "marking/classroom/versions.hpp"
#include "sheets/worksheet.hpp"

namespace marelle::marking {
namespace {

Result<std::string> typed_name(std::string_view text) {
    if (trim(text).empty() || character_count(text) > sheets::longest_name) {
        return fail(Message("class.bad_name").with("most", sheets::longest_name));
    }
    return std::string(trim(text));
}

Result<Points> typed_points(std::string_view text, Points least, Points most) {
    const std::optional<Points> points = read_points(text);
    if (!points || *points < least || *points > most) {
        return fail(Message("class.bad_points")
                        .with("text", excerpt(text))
                        .with("least", points_message(least))
                        .with("most", points_message(most)));
    }
    return *points;
}

/// What the criterion `key` is worth, or the whole scale if `key` is empty; null if there is none.
Points* worth_of(Scale& scale, const std::string& key) {
    for (Criterion& criterion : scale.criteria) {
        if (criterion.key == key) {
            return &criterion.points;
        }
    }
    return key.empty() ? &scale.out_of : nullptr;
}

void forget_saved_marks(Classroom& room) {
    for (Row& row : room.rows) {
        row.saved_mark.reset();
    }
}

/// Leaves to the row the files at those paths, or else all the others, in each of its versions.
void keep_files(Classroom& room, Row& row, const std::set<std::string>& paths, bool are_kept) {
    const auto goes = [&](const Outline& file) { return paths.contains(file.path) != are_kept; };
    std::erase_if(row.work->files, goes);
    for (Version& version : row.earlier) {
        std::erase_if(version.files, goes);
        version.mark.reset();
    }
    std::erase_if(row.earlier, [&row](const Version& version) {
        return files_not_in(version.files, row.work->files).empty();
    });
    renew(room, row);
}

/// The row of one member of a `group`, with what the teacher did to that member's files.
void add_member(Classroom& room, const Row& group, Submission work) {
    std::set<std::string> paths;
    for (const Outline& file : group.work->files) {
        if (files_not_in({file}, work.files).empty()) {
            paths.insert(file.path);
        }
    }
    Row part = group;
    keep_files(room, part, paths, true);
    std::string name = work.pupil;
    Row& row = add_row(room, std::move(name), std::move(work));
    row.mended = std::move(part.mended);
    row.drafts = std::move(part.drafts);
    row.earlier = std::move(part.earlier);
}

/// Puts `text` under `serial`, unless it is the `usual` one.
void set_text(std::map<int, std::string>& texts, int serial, std::string_view text,
              std::string_view usual) {
    if (text == usual) {
        texts.erase(serial);
    } else {
        texts[serial] = text;
    }
}

}  // namespace

Result<void> rename_row(Classroom& room, Row& row, std::string_view name) {
    return typed_name(name).map([&](std::string typed) {
        const bool is_anothers =
            row.work && std::any_of(room.rows.begin(), room.rows.end(), [&](const Row& other) {
                return other.is_listed && &other != &row && names_pupil(typed, other.name);
            });
        std::string former = std::exchange(row.name, std::move(typed));
        row.notes.clear();
        row.moodle_number.clear();
        if (is_anothers && std::exchange(row.is_listed, false)) {
            // The pupil whose line it was keeps their place in the list.
            const int number = row.number;
            add_row(room, std::move(former), std::nullopt).is_listed = true;
            std::swap(*room.find(number), room.rows.back());
        }
        match_class_list(room);
    });
}

void remove_row(Classroom& room, Row& row) {
    if (row.is_listed && row.work) {
        row = {.number = row.number, .name = row.name, .is_listed = true};
    } else {
        std::erase_if(room.rows,
                      [number = row.number](const Row& each) { return each.number == number; });
    }
}

void merge_rows(Classroom& room, Row& row, Row& into) {
    if (&row != &into) {
        take_work(room, into, row);
        remove_row(room, row);
    }
}

Result<void> split_row(Classroom& room, Row& row, std::string_view name,
                       std::span<const std::string> paths) {
    return typed_name(name).map([&](std::string typed) {
        Row other = row;
        other.notes.clear();
        if (!paths.empty() && row.work) {
            const std::set<std::string> moved(paths.begin(), paths.end());
            other.work = {.pupil = typed, .origin = row.work->origin, .files = row.work->files};
            other.judgement = {};
            keep_files(room, other, moved, true);
            keep_files(room, row, moved, false);
        }
        take_work(room, add_row(room, std::move(typed), std::nullopt), other);
        match_class_list(room);
    });
}

void spread_row(Classroom& room, Row& row, std::vector<Submission> members) {
    const Row group = row;
    remove_row(room, row);
    for (Submission& work : members) {
        add_member(room, group, std::move(work));
    }
    // Figures and the comment stay with the file that was marked.
    const std::span<Row> added = std::span(room.rows).last(members.size());
    const Outline* marked = group.report ? group.work->file_at(group.report->path) : nullptr;
    const auto heir = std::find_if(added.begin(), added.end(), [marked](const Row& each) {
        return marked != nullptr && files_not_in({*marked}, each.work->files).empty();
    });
    (heir == added.end() ? added.front() : *heir).judgement = group.judgement;
    // Whatever went to no member waits for the teacher.
    std::set<int> placed;
    for (const Row& each : added) {
        for (const Outline* file : all_files_of(each)) {
            placed.insert(file->serial);
        }
    }
    for (const Outline* file : all_files_of(group)) {
        if (placed.insert(file->serial).second) {
            room.strays.push_back(*file);
        }
    }
}

void spread_row(Classroom& room, Row& row) {
    if (Sharing sharing = share_as_class(*room.exercise, files_of(row)); !sharing.works.empty()) {
        spread_row(room, row, std::move(sharing.works));
        match_class_list(room);
    }
}

void give_stray(Classroom& room, Row& row, int serial) {
    const auto file = std::find_if(room.strays.begin(), room.strays.end(),
                                   [serial](const Outline& each) { return each.serial == serial; });
    if (file != room.strays.end()) {
        row.work = row.work.value_or(Submission{.pupil = row.name, .origin = file->origin});
        row.work->add({*file}, "+");
        room.strays.erase(file);
        renew(room, row);
    }
}

void choose_file(Classroom& room, Row& row, std::string_view path) {
    row.chosen = path;
    renew(room, row);
}

Result<void> mend_file(Classroom& room, Row& row, std::string_view path, std::string_view text) {
    if (text.size() > limits::python_bytes) {
        return fail(file_too_large(limits::python_bytes));
    }
    if (const Outline* file = row.work ? row.work->file_at(path) : nullptr) {
        set_text(row.mended, file->serial, text, file->text);
        row.drafts.erase(file->serial);
        // The slip is mended in the version that was marked, whichever is now the best.
        choose_file(room, row,
                    row.report ? std::string(row.report->path) : std::string(row.chosen));
    }
    return {};
}

Result<void> draft_file(Row& row, int serial, std::string_view text) {
    if (text.size() > limits::python_bytes) {
        return fail(file_too_large(limits::python_bytes));
    }
    for (const Outline* file : all_files_of(row)) {
        if (file->serial == serial) {
            set_text(row.drafts, serial, text, text_of(row, *file));
        }
    }
    return {};
}

Result<void> set_figure(Classroom& room, Row& row, const std::string& key, std::string_view text) {
    const Points* worth = worth_of(room.scale, key);
    std::optional<TypedFigure> figure;
    if (worth != nullptr && !trim(text).empty()) {
        const Result<Points> typed = typed_points(text, 0, *worth);
        if (!typed) {
            return fail(typed.error());
        }
        figure = {*typed, *worth, basis_of(row, key)};
    }
    put_figure(row, key, figure);
    return {};
}

std::optional<TypedFigure> figure_of(const Row& row, const std::string& key) {
    const auto found = row.judgement.figures.find(key);
    return found != row.judgement.figures.end() ? found->second
           : key.empty()                        ? row.judgement.mark
                                                : std::nullopt;
}

void put_figure(Row& row, const std::string& key, std::optional<TypedFigure> figure) {
    row.saved_mark.reset();
    if (key.empty()) {
        row.judgement.mark = figure;
    } else if (figure) {
        row.judgement.figures[key] = *figure;
    } else {
        row.judgement.figures.erase(key);
    }
}

void confirm_figures(Classroom& room, Row& row) {
    for (const std::string& key : outdated_figures(room, row)) {
        TypedFigure& figure = key.empty() ? *row.judgement.mark : row.judgement.figures[key];
        figure.basis = basis_of(row, key);
    }
}

Result<void> set_worth(Classroom& room, const std::string& key, std::string_view text) {
    return typed_points(text, key.empty() ? one_point : 0, most_points).map([&](Points points) {
        if (Points* worth = worth_of(room.scale, key)) {
            *worth = points;
        }
        forget_saved_marks(room);
    });
}

Result<void> add_criterion(Classroom& room, std::string_view label, std::string_view worth) {
    if (room.scale.criteria.size() >= most_criteria) {
        return fail(Message("class.many_criteria").with("most", static_cast<int>(most_criteria)));
    }
    return typed_name(label).and_then([&](const std::string& typed) {
        return typed_points(worth, 0, most_points).map([&](Points points) {
            room.scale.criteria.push_back({"own " + std::to_string(room.counter++), points, typed});
        });
    });
}

void remove_criterion(Classroom& room, const std::string& key) {
    std::erase_if(room.scale.criteria, [&key](const Criterion& each) { return each.key == key; });
    for (Row& row : room.rows) {
        row.judgement.figures.erase(key);
    }
    forget_saved_marks(room);
}

}  // namespace marelle::marking
