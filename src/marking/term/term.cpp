#include "marking/term/term.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "marking/classroom/versions.hpp"
#include "marking/term/progress.hpp"
#include "marking/term/twins.hpp"
#include "marking/term/unfolding.hpp"

namespace marelle::marking {
namespace {

using Holdings = std::map<int, std::set<int>>;

Holdings holdings_of(const Classroom& roll) {
    Holdings holdings;
    for (const Row& pupil : roll.rows) {
        std::set<int>& serials = holdings[pupil.number];
        for (const Outline& file : files_of(pupil)) {
            serials.insert(file.serial);
        }
    }
    return holdings;
}

bool holds_one_of(const Holdings& holdings, int number, const std::set<int>& serials) {
    const auto held = holdings.find(number);
    return held != holdings.end() && std::any_of(serials.begin(), serials.end(), [&](int serial) {
               return held->second.contains(serial);
           });
}

/// There is a column for each exercise that somebody has begun, or that has a weight.
void choose_columns(Term& term) {
    std::set<std::string> begun;
    for (const Row& pupil : term.roll->rows) {
        for (const Outline& file : files_of(pupil)) {
            for (const auto& [id, work] : term.portfolios[file.serial].works) {
                if (!work.code.empty()) {
                    begun.insert(id);
                }
            }
        }
    }
    std::erase_if(term.columns, [&begun](const TermColumn& column) {
        const bool is_over = begun.erase(column.id) == 0 && column.weight == 0;
        if (is_over && column.room != nullptr) {
            column.room->rows.clear();
        }
        return is_over;
    });
    for (const std::string& id : begun) {
        term.columns.push_back({id});
    }
    for (TermColumn& column : term.columns) {
        column.room = term.room_for(column.id);
    }
    const auto place_of = [](const TermColumn& column) {
        const Exercise* exercise = column.room != nullptr ? column.room->exercise : nullptr;
        const bool is_own = exercise == nullptr || !exercise->is_built_in;
        return std::tuple(is_own, is_own ? 0 : exercise->order, std::string_view(column.id));
    };
    std::sort(term.columns.begin(), term.columns.end(), [&](const auto& left, const auto& right) {
        return place_of(left) < place_of(right);
    });
}

/// Gives the column the rows of the roll. What the teacher did to a pupil's work follows that work
/// when its row is merged into another, or matched with the class list.
void follow_roll(Term& term, TermColumn& column, const Holdings& now) {
    Classroom& room = *column.room;
    // A saved marking has no number beyond its counter.
    room.counter = std::max(room.counter, term.roll->counter);
    std::map<int, Row> kept;
    std::vector<Row> left;
    for (Row& cell : std::exchange(room.rows, {})) {
        const std::set<int>& held = term.holdings[cell.number];
        if (held.empty() ? now.contains(cell.number) : holds_one_of(now, cell.number, held)) {
            kept[cell.number] = std::move(cell);
        } else {
            left.push_back(std::move(cell));
        }
    }
    std::map<int, std::string> stamps;
    for (const Row& pupil : term.roll->rows) {
        stamps[pupil.number] = kept.contains(pupil.number) ? column.stamps[pupil.number] : "";
        Row& cell = room.rows.emplace_back(std::move(kept[pupil.number]));
        cell.number = pupil.number;
        cell.name = pupil.name;
        cell.is_listed = pupil.is_listed;
        for (const Row& source : left) {
            // A new class list gives new rows to those who have no file.
            const std::set<int>& held = term.holdings[source.number];
            if (held.empty() ? source.name == pupil.name : holds_one_of(now, pupil.number, held)) {
                if (source.work) {
                    stamps[pupil.number] = cell.work ? "" : column.stamps[source.number];
                }
                take_work(room, cell, source);
            }
        }
    }
    column.stamps = std::move(stamps);
}

/// A file that has not changed keeps its serial, and so its mends.
void give_files(Classroom& room, Row& cell, Outlines files) {
    std::size_t unchanged = 0;
    for (Outline& file : files) {
        const Outline* old = cell.work ? cell.work->file_at(file.path) : nullptr;
        const bool is_unchanged = old != nullptr && digest_of(*old) == digest_of(file);
        file.serial = is_unchanged ? old->serial : room.counter++;
        unchanged += is_unchanged ? 1 : 0;
    }
    if (unchanged == files.size() && unchanged == files_of(cell).size()) {
        return;
    }
    if (files.empty()) {
        cell = {.number = cell.number, .name = cell.name, .is_listed = cell.is_listed};
    } else if (cell.work) {
        cell.earlier.push_back({std::move(files)});
        restore_version(room, cell, cell.earlier.size() - 1);
    } else {
        cell.work = Submission{.pupil = cell.name, .files = std::move(files)};
        renew(room, cell);
    }
}

void fill_cells(const Term& term, TermColumn& column) {
    Classroom& room = *column.room;
    bool has_changed = false;
    for (std::size_t rank = 0; rank < room.rows.size(); ++rank) {
        Row& cell = room.rows[rank];
        const auto works = works_of(term, term.roll->rows[rank], column.id);
        std::string stamp;
        for (const ExerciseWork* work : works) {
            stamp += work->code.empty() ? "" : std::to_string(work->digest) + ' ';
        }
        if (std::exchange(column.stamps[cell.number], stamp) != stamp) {
            give_files(room, cell, unfold(*room.exercise, works));
            has_changed = true;
        }
    }
    if (has_changed) {
        join_twins(room);
    }
}

}  // namespace

bool has_code_in(const Term& term, int serial, const std::string& id) {
    const auto portfolio = term.portfolios.find(serial);
    return portfolio != term.portfolios.end() && portfolio->second.works.contains(id) &&
           !portfolio->second.works.at(id).code.empty();
}

std::vector<const ExerciseWork*> works_of(const Term& term, const Row& pupil,
                                          const std::string& id) {
    std::vector<const ExerciseWork*> works;
    for (const Outline& file : files_of(pupil)) {
        const auto portfolio = term.portfolios.find(file.serial);
        if (portfolio != term.portfolios.end() && portfolio->second.works.contains(id)) {
            works.push_back(&portfolio->second.works.at(id));
        }
    }
    return works;
}

void update(Term& term) {
    choose_columns(term);
    Holdings now = holdings_of(*term.roll);
    for (TermColumn& column : term.columns) {
        if (column.room != nullptr) {
            follow_roll(term, column, now);
            fill_cells(term, column);
        }
    }
    term.holdings = std::move(now);
    for (std::size_t rank = 0; rank < term.roll->rows.size(); ++rank) {
        Row& pupil = term.roll->rows[rank];
        const bool is_waiting =
            std::any_of(term.columns.begin(), term.columns.end(), [rank](const TermColumn& each) {
                return each.room != nullptr && each.room->rows[rank].is_waiting();
            });
        // The roll has no verdicts of its own. A blank report says that the pupil's are all in.
        pupil.report = pupil.work && !is_waiting ? std::optional(Report()) : std::nullopt;
        pupil.combined = combined_mark(term, rank);
    }
}

Result<void> set_weight(Term& term, const std::string& id, std::string_view text) {
    const auto column = std::find_if(term.columns.begin(), term.columns.end(),
                                     [&id](const TermColumn& each) { return each.id == id; });
    if (column == term.columns.end() && term.room_for(id) == nullptr) {
        return fail(Message("exercise.unknown").with("name", id));
    }
    const std::optional<Points> weight = trim(text).empty() ? 0 : read_points(text);
    if (!weight) {
        return fail(Message("class.bad_points")
                        .with("text", excerpt(text))
                        .with("least", 0)
                        .with("most", points_message(most_points)));
    }
    (column == term.columns.end() ? term.columns.emplace_back(TermColumn{id}) : *column).weight =
        *weight;
    for (Row& pupil : term.roll->rows) {
        pupil.saved_mark.reset();
    }
    update(term);
    return {};
}

}  // namespace marelle::marking
