#include "marking/classroom/edits.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "marking/classroom/class_list.hpp"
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
        const auto both = [](Points each) {
            return Wording{points_text(each, true), points_text(each, false)}.message();
        };
        return fail(Message("class.bad_points")
                        .with("text", excerpt(text))
                        .with("least", both(least))
                        .with("most", both(most)));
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

}  // namespace

Result<void> rename_row(Classroom& room, Row& row, std::string_view name) {
    return typed_name(name).map([&](std::string typed) {
        const bool is_anothers =
            row.work && std::any_of(room.rows.begin(), room.rows.end(), [&](const Row& other) {
                return other.is_listed && &other != &row && names_pupil(typed, other.name);
            });
        std::string former = std::exchange(row.name, std::move(typed));
        row.notes.clear();
        if (is_anothers && std::exchange(row.is_listed, false)) {
            add_row(room, std::move(former), std::nullopt).is_listed = true;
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
        other.participant.clear();
        other.notes.clear();
        if (!paths.empty() && row.work) {
            const auto moves = [paths](const Outline& file) {
                return std::count(paths.begin(), paths.end(), file.path) > 0;
            };
            other.work = {.pupil = typed, .origin = row.work->origin, .files = row.work->files};
            other.judgement = {};
            std::erase_if(other.work->files, std::not_fn(moves));
            std::erase_if(row.work->files, moves);
            for (Row* each : {&row, &other}) {
                std::erase_if(each->mended, [each](const auto& file) {
                    return each->work->file_at(file.first) == nullptr;
                });
                renew(room, *each);
            }
        }
        take_work(room, add_row(room, std::move(typed), std::nullopt), other);
        match_class_list(room);
    });
}

void spread_row(Classroom& room, Row& row) {
    if (row.work) {
        Sharing sharing = share_as_class(*room.exercise, row.work->files);
        remove_row(room, row);
        add_works(room, std::move(sharing), false);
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
        row.mended[file->path] = text;
        std::erase_if(row.mended,
                      [&](const auto& each) { return each.first == path && text == file->text; });
        // The slip is mended in the version that was marked, whichever is now the best.
        choose_file(room, row,
                    row.report ? std::string(row.report->path) : std::string(row.chosen));
    }
    return {};
}

Result<void> set_figure(Classroom& room, Row& row, const std::string& key, std::string_view text) {
    const Points* worth = worth_of(room.scale, key);
    std::optional<Points> figure;
    if (worth != nullptr && !trim(text).empty()) {
        const Result<Points> typed = typed_points(text, 0, *worth);
        if (!typed) {
            return fail(typed.error());
        }
        figure = *typed;
    }
    row.saved_mark.reset();
    if (key.empty()) {
        row.judgement.mark = figure;
    } else if (figure) {
        row.judgement.figures[key] = *figure;
    } else {
        row.judgement.figures.erase(key);
    }
    return {};
}

Result<void> set_worth(Classroom& room, const std::string& key, std::string_view text) {
    Points* worth = worth_of(room.scale, key);
    return typed_points(text, key.empty() ? one_point : 0, most_points).map([&](Points points) {
        const Points former = worth != nullptr ? std::exchange(*worth, points) : points;
        for (Row& row : room.rows) {
            Judgement& judgement = row.judgement;
            if (key.empty() && judgement.mark) {
                judgement.mark = rescaled(*judgement.mark, former, points);
            } else if (judgement.figures.contains(key)) {
                judgement.figures[key] = rescaled(judgement.figures[key], former, points);
            }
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
