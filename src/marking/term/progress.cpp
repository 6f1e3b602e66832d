#include "marking/term/progress.hpp"

#include <algorithm>
#include <array>

#include "marking/classroom/same_code.hpp"
#include "marking/classroom/versions.hpp"

namespace marelle::marking {
namespace {

bool is_at_fault(Verdict verdict) {
    return verdict == Verdict::wrong || verdict == Verdict::raised || verdict == Verdict::too_slow;
}

void read_standing(TermCell& cell, const Exercise& exercise, const Report& report) {
    const auto faulty =
        std::find_if(report.functions.begin(), report.functions.end(),
                     [](const FunctionReport& each) { return is_at_fault(each.verdict); });
    cell.status = report.status;
    cell.standing = Standing::stuck;
    if (report.status == Status::unjudged || report.unreadable) {
        cell.standing = Standing::unjudged;
        cell.cause = report.error ? at_its_line(*report.error) : Message();
    } else if (report.error) {
        const int line = report.error->place.line;
        cell.obstacle = line > 0 ? Message("term.line").with("line", line) : label_of(report);
        cell.cause = report.error->message;
    } else if (faulty != report.functions.end()) {
        // Where the tests are the exercise, the function is supplied.
        const bool is_test = exercise.kind == ExerciseKind::test;
        cell.obstacle = is_test ? Message("class.criterion.tests") : verbatim(faulty->name);
        cell.cause = faulty->fault.rule;
    } else if (report.window && is_at_fault(report.window->likeness())) {
        cell.obstacle = Message("class.criterion.window");
        cell.cause = report.window->text;
    } else {
        const bool lacks_window = !exercise.window.empty() && !report.has_interface;
        const bool is_done = report.status == Status::passed && !lacks_window;
        cell.standing = is_done ? Standing::done : Standing::begun;
    }
}

Message caution_for(const Classroom& room, const Row& row, const Mark& mark) {
    if (!outdated_figures(room, row).empty()) {
        return Message("class.note.outdated");
    }
    if (row.report && row.saved_mark && row.saved_mark != mark.points) {
        return Message("class.note.changed").with("mark", points_message(*row.saved_mark));
    }
    Points best = 0;
    for (const Version& version : row.earlier) {
        best = std::max(best, version.mark ? version.mark->brought_to(room.scale.out_of) : 0);
    }
    return mark.points && !row.judgement.mark && best > *mark.points
               ? Message("term.note.lower").with("mark", points_message(best))
               : Message();
}

/// A share of the whole is so many of these. It is rounded up, so that an exact half stays one.
constexpr std::int64_t whole_share = 1'000'000'000;

std::int64_t divided_upwards(std::int64_t number, std::int64_t divisor) {
    return (number + divisor - 1) / divisor;
}

Message commonest_obstacle(const Term& term, const TermColumn& column) {
    std::map<std::string, int> counts;
    Message commonest;
    int most = 0;
    for (std::size_t rank = 0; rank < term.roll->rows.size(); ++rank) {
        const TermCell cell = cell_of(term, column, rank);
        if (cell.standing == Standing::stuck && ++counts[cell.obstacle.text()] > most) {
            commonest = cell.obstacle;
            ++most;
        }
    }
    return commonest;
}

/// The pupils who handed in the model answer of some exercise.
std::vector<Message> copiers_of_models(const Term& term) {
    std::set<int> numbers;
    for (const TermColumn& column : term.columns) {
        if (column.room != nullptr) {
            numbers.merge(model_answer_rows(*column.room));
        }
    }
    std::vector<Message> names;
    for (const Row& pupil : term.roll->rows) {
        if (numbers.contains(pupil.number)) {
            names.push_back(verbatim(pupil.name));
        }
    }
    return names;
}

}  // namespace

std::string_view name_of(Standing standing) {
    constexpr std::array names{"none", "waiting", "begun", "stuck", "done", "unjudged"};
    return names.at(static_cast<std::size_t>(standing));
}

Message label_of(Standing standing) {
    constexpr std::array<SentenceKey, 6> keys{"term.standing.none",  "class.waiting",
                                              "term.standing.begun", "term.standing.stuck",
                                              "term.standing.done",  "marking.status.unjudged"};
    return Message(keys.at(static_cast<std::size_t>(standing)));
}

TermCell cell_of(const Term& term, const TermColumn& column, std::size_t rank) {
    TermCell cell;
    bool has_code = false;
    for (const ExerciseWork* work : works_of(term, term.roll->rows[rank], column.id)) {
        cell.hints = std::max(cell.hints, work->hints);
        cell.has_seen_model |= work->has_seen_model;
        has_code |= !work->code.empty();
    }
    if (column.room == nullptr) {
        if (has_code) {
            cell.standing = Standing::unjudged;
            cell.status = Status::unjudged;
            cell.cause = Message("term.missing").with("name", column.id);
        }
        return cell;
    }
    const Row& row = column.room->rows[rank];
    cell.mark = column.room->mark(row);
    cell.caution = caution_for(*column.room, row, cell.mark);
    if (row.report) {
        read_standing(cell, *column.room->exercise, *row.report);
    } else if (row.work) {
        cell.standing = Standing::waiting;
    }
    return cell;
}

Message summary_of(const TermCell& cell) {
    return cell.standing == Standing::stuck ? Message("term.stuck_on").with("what", cell.obstacle)
                                            : label_of(cell.standing);
}

Message title_of(const TermColumn& column) {
    return column.room != nullptr ? column.room->exercise->title.message() : verbatim(column.id);
}

Mark combined_mark(const Term& term, std::size_t rank) {
    const Row& pupil = term.roll->rows[rank];
    const Points out_of = term.roll->scale.out_of;
    bool has_grounds = pupil.work.has_value();
    bool is_partial = false;
    std::int64_t earned = 0;
    std::int64_t weights = 0;
    for (const TermColumn& column : term.columns) {
        const TermCell cell = column.weight > 0 ? cell_of(term, column, rank) : TermCell();
        if (cell.mark.points) {
            has_grounds = true;
            earned += column.weight *
                      divided_upwards(*cell.mark.points * whole_share, column.room->scale.out_of);
        }
        const bool counts = cell.mark.points || cell.standing == Standing::none;
        weights += counts ? column.weight : 0;
        is_partial |= !counts || cell.mark.is_provisional;
    }
    Mark mark;
    if (has_grounds && weights > 0 && !pupil.is_waiting()) {
        const auto share = static_cast<Points>(divided_upwards(earned, weights));
        mark.proposed = std::min(out_of, rescaled(share, whole_share, out_of, one_point / 4));
    }
    const Judgement& judgement = pupil.judgement;
    mark.points = judgement.mark ? judgement.mark->brought_to(out_of) : mark.proposed;
    mark.is_provisional = is_partial && !judgement.mark;
    mark.is_held_back = mark.is_provisional && mark.points && mark.points != judgement.accepted;
    return mark;
}

bool needs_help(const Term& term, std::size_t rank) {
    int signs = 0;
    for (const TermColumn& column : term.columns) {
        if (const TermCell cell = cell_of(term, column, rank); cell.standing == Standing::stuck) {
            signs += cell.hints > 0 || cell.has_seen_model ? 2 : 1;
        }
    }
    return signs >= 2;
}

int count_standing(const Term& term, const TermColumn& column, Standing standing) {
    int count = 0;
    for (std::size_t rank = 0; rank < term.roll->rows.size(); ++rank) {
        count += int{cell_of(term, column, rank).standing == standing};
    }
    return count;
}

std::vector<Message> advice_on(const Term& term) {
    std::vector<Message> names;
    for (std::size_t rank = 0; rank < term.roll->rows.size(); ++rank) {
        if (needs_help(term, rank)) {
            names.push_back(verbatim(term.roll->rows[rank].name));
        }
    }
    std::vector<Message> advice;
    if (!names.empty()) {
        advice.push_back(Message("term.needs_help").with("names", std::move(names)));
    }
    // One pupil is not the class.
    int most = 1;
    const TermColumn* hardest = nullptr;
    for (const TermColumn& column : term.columns) {
        if (const int stuck = count_standing(term, column, Standing::stuck); stuck > most) {
            most = stuck;
            hardest = &column;
        }
    }
    if (hardest != nullptr) {
        advice.push_back(Message("term.stops")
                             .with("title", title_of(*hardest))
                             .with("count", most)
                             .with("what", commonest_obstacle(term, *hardest)));
    }
    if (const std::vector<Message> copiers = copiers_of_models(term); !copiers.empty()) {
        advice.push_back(Message("class.same_as_model").with("names", copiers));
    }
    return advice;
}

}  // namespace marelle::marking
