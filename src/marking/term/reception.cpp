// Work files come to a term: whose they are, and what is new in them.

#include <algorithm>

#include "base/text.hpp"
#include "marking/classroom/class_list.hpp"
#include "marking/hand_ins/overlap.hpp"
#include "marking/term/term.hpp"
#include "marking/term/unfolding.hpp"

namespace marelle::marking {
namespace {

enum class Novelty { none, older, newer };

/// Gives `held` each exercise of `fresh` that is not older than its own.
Novelty absorb(Portfolio& held, const Portfolio& fresh) {
    Novelty novelty = Novelty::none;
    for (const auto& [id, work] : fresh.works) {
        ExerciseWork& kept = held.works[id];
        const int hints = std::max(kept.hints, work.hints);
        const bool has_seen_model = kept.has_seen_model || work.has_seen_model;
        if (hints != kept.hints || has_seen_model != kept.has_seen_model) {
            novelty = Novelty::newer;
        }
        if (!work.code.empty()) {
            const bool is_older = !kept.code.empty() && work.saved < kept.saved;
            if (work.digest != kept.digest) {
                novelty = std::max(novelty, is_older ? Novelty::older : Novelty::newer);
            }
            kept = is_older ? kept : work;
        }
        kept.hints = hints;
        kept.has_seen_model = has_seen_model;
    }
    return novelty;
}

/// An exercise that was started again, and left so, takes the place of no code.
void forget_starters(const Term& term, std::vector<Portfolio>& portfolios) {
    std::map<std::string, Starters> starters;
    for (Portfolio& portfolio : portfolios) {
        for (auto& [id, work] : portfolio.works) {
            const Classroom* room = work.code.empty() ? nullptr : term.room_for(id);
            if (room != nullptr &&
                !starters.try_emplace(id, *room->exercise).first->second.is_begun(work)) {
                work = {.hints = work.hints, .has_seen_model = work.has_seen_model};
            }
        }
    }
}

/// One for each key. Those that have an id come first, so that partners find their rows.
std::vector<Portfolio> merged_by_key(std::vector<Portfolio> portfolios) {
    std::vector<Portfolio> merged;
    std::map<std::string, std::size_t> ranks;
    for (Portfolio& each : portfolios) {
        if (const auto [at, is_new] = ranks.try_emplace(each.key, merged.size()); is_new) {
            merged.push_back(std::move(each));
        } else {
            Portfolio& first = merged[at->second];
            absorb(first, each);
            first.owner = is_platform_id(each.owner.id) ? each.owner : first.owner;
        }
    }
    std::stable_partition(merged.begin(), merged.end(),
                          [](const Portfolio& each) { return !each.owner.id.empty(); });
    return merged;
}

class TermReception {
public:
    explicit TermReception(Term& term) : term_(term), roll_(*term.roll) {}

    std::vector<Message> run(const std::vector<Portfolio>& portfolios) && {
        const bool is_first = term_.portfolios.empty();
        const auto is_of_one_file = [&portfolios](const Portfolio& each) {
            return each.owner.origin == portfolios.front().owner.origin;
        };
        is_alone_ = std::all_of(portfolios.begin(), portfolios.end(), is_of_one_file);
        for (const Portfolio& each : portfolios) {
            take(each);
        }
        match_class_list(roll_);
        std::vector<Message> notes;
        const auto name_them = [&notes](Message sentence, const std::vector<Message>& names) {
            if (!names.empty()) {
                notes.push_back(std::move(sentence).with("names", names));
            }
        };
        name_them(Message("class.arrival.added"), added_);
        name_them(Message("class.arrival.changed"), changed_);
        name_them(Message("term.arrival.older"), older_);
        name_them(Message("class.arrival.removed"), removed_);
        if (notes.empty()) {
            notes.emplace_back(SentenceKey("class.arrival.nothing"));
        }
        return is_first ? std::vector<Message>() : notes;
    }

private:
    void take(const Portfolio& fresh) {
        const auto known =
            std::find_if(term_.portfolios.begin(), term_.portfolios.end(),
                         [&fresh](const auto& each) { return each.second.key == fresh.key; });
        const bool is_known = known != term_.portfolios.end();
        const int serial = is_known ? known->first : roll_.counter++;
        Portfolio& held = term_.portfolios.try_emplace(serial, Portfolio{fresh.key}).first->second;
        const Novelty novelty = absorb(held, fresh);
        const Message name = verbatim(fresh.owner.pupil);
        if (Row* row = holder_of(serial)) {
            learn_owner(*row, fresh.owner);
            if (novelty != Novelty::none) {
                (novelty == Novelty::newer ? changed_ : older_).push_back(name);
            }
        } else if (is_known && novelty != Novelty::newer && !is_alone_) {
            removed_.push_back(name);
        } else {
            place(fresh, serial);
            added_.push_back(name);
        }
        if (novelty == Novelty::newer) {
            note_new_work(serial);
        }
    }

    /// So the roll can tell a mark that was typed for other work.
    void note_new_work(int serial) {
        std::string listing;
        for (const auto& [id, work] : term_.portfolios[serial].works) {
            listing += work.code.empty() ? "" : id + std::to_string(work.digest);
        }
        for (Row* row : rows_that([](const Row&) { return true; })) {
            for (Outline& file : row->work->files) {
                if (file.serial == serial) {
                    file.checksum = std::to_string(hash_of(listing));
                    row->saved_mark.reset();
                }
            }
        }
    }

    Row* holder_of(int serial) {
        for (Row& row : roll_.rows) {
            for (const Outline& file : files_of(row)) {
                if (file.serial == serial) {
                    return &row;
                }
            }
        }
        return nullptr;
    }

    /// A platform's number says more than a work file's id, which says more than none.
    static void learn_owner(Row& row, const Submission& owner) {
        if (row.work->id.empty() || (is_platform_id(owner.id) && !is_platform_id(row.work->id))) {
            identify(row, owner);
            row.work->pupil = owner.pupil;
        }
    }

    std::vector<Row*> rows_that(const std::function<bool(const Row&)>& fit) {
        std::vector<Row*> rows;
        for (Row& row : roll_.rows) {
            if (row.work && fit(row)) {
                rows.push_back(&row);
            }
        }
        return rows;
    }

    /// Two ids under one name may be two pupils, so they get two rows, and a note. Only a platform,
    /// the class list or the teacher can make them one.
    void place(const Portfolio& fresh, int serial) {
        const Submission& owner = fresh.owner;
        const bool is_named = !owner_in(any_exercise(), owner.pupil).words.empty();
        const std::vector<Row*> same = rows_that(
            [&owner](const Row& row) { return !owner.id.empty() && row.work->id == owner.id; });
        const std::vector<Row*> namesakes = rows_that([&](const Row& row) {
            return is_named && (is_same_name(row.name, owner.pupil) ||
                                is_same_name(row.work->pupil, owner.pupil));
        });
        const bool is_that_one =
            namesakes.size() == 1 && (owner.id.empty() || namesakes[0]->work->id.empty());
        Row* row = !same.empty() ? same[0] : is_that_one ? namesakes[0] : nullptr;
        if (row == nullptr) {
            row = &add_row(roll_, owner.pupil, owner);
            tell_from(*row, namesakes.size());
        } else if (fresh.notes.empty()) {
            row->notes.push_back(Message("class.note.also").with("name", owner.origin));
        }
        learn_owner(*row, owner);
        row->work->add(
            {{.serial = serial, .origin = owner.origin, .path = inner_path(owner.origin)}}, "+");
        row->notes.insert(row->notes.end(), fresh.notes.begin(), fresh.notes.end());
    }

    static void tell_from(Row& row, std::size_t namesakes) {
        if (namesakes > 0) {
            row.name += " (" + std::to_string(namesakes + 1) + ')';
            row.work->pupil = row.name;
        }
        if (namesakes > 0 && !is_platform_id(row.work->id)) {
            row.notes.emplace_back(SentenceKey("term.note.namesake"));
        }
    }

    Term& term_;
    Classroom& roll_;
    bool is_alone_ = false;
    std::vector<Message> added_;
    std::vector<Message> changed_;
    std::vector<Message> older_;
    std::vector<Message> removed_;
};

}  // namespace

std::vector<Message> receive(Term& term, std::vector<Portfolio> portfolios) {
    forget_starters(term, portfolios);
    std::vector<Message> notes = TermReception(term).run(merged_by_key(std::move(portfolios)));
    update(term);
    return notes;
}

}  // namespace marelle::marking
