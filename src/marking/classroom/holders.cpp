#include "marking/classroom/holders.hpp"

#include <algorithm>

#include "marking/classroom/senders.hpp"
#include "marking/hand_ins/neighbours.hpp"

namespace marelle::marking {
namespace {

bool has_one_of(const std::map<int, RowSet>& holders, const std::vector<int>& serials) {
    return std::any_of(serials.begin(), serials.end(),
                       [&holders](int serial) { return holders.contains(serial); });
}

}  // namespace

Holders::Holders(const Classroom& room) {
    for (const Row& row : room.rows) {
        for (const Outline& file : files_of(row)) {
            marked_in_[file.serial].insert(row.number);
        }
        for (const Version& version : row.earlier) {
            for (const Outline& file : version.files) {
                kept_in_[file.serial].insert(row.number);
            }
        }
    }
}

bool Holders::is_marked(const std::vector<int>& serials) const {
    return has_one_of(marked_in_, serials);
}

bool Holders::is_kept(const std::vector<int>& serials) const {
    return has_one_of(kept_in_, serials);
}

std::optional<RowSet> Holders::of(const std::vector<int>& serials) const {
    for (const std::map<int, RowSet>* holders : {&marked_in_, &kept_in_}) {
        std::set<RowSet> groups;
        for (const int serial : serials) {
            if (const auto found = holders->find(serial); found != holders->end()) {
                groups.insert(found->second);
            }
        }
        if (!groups.empty()) {
            return groups.size() == 1 ? *groups.begin() : RowSet();
        }
    }
    return std::nullopt;
}

RowSet rows_named_as(const Classroom& room, const Submission& work, const std::string& sender) {
    const auto name_of_sender = [&room](const std::string& name) {
        return sender_of(room, {.pupil = name});
    };
    const std::string name = work.id.empty() ? sender : name_of_sender(work.pupil);
    RowSet named;
    for (const Row& row : room.rows) {
        if (row.work && !name.empty() && (work.id.empty() || row.work->id.empty()) &&
            name == name_of_sender(row.name)) {
            named.insert(row.number);
        }
    }
    return named.size() == 1 && !is_shared_name(room, name) ? named : RowSet();
}

RowSet rows_for_report(const Classroom& room, const Outline& file) {
    std::size_t best = 1;
    RowSet closest;
    for (const Row& row : room.rows) {
        const std::size_t score = row.work && file.is_report()
                                      ? likeness(file, owner_in(*room.exercise, row.name).words)
                                      : 0;
        if (score > best) {
            closest.clear();
            best = score;
        }
        if (score == best) {
            closest.insert(row.number);
        }
    }
    return closest.size() == 1 ? closest : RowSet();
}

}  // namespace marelle::marking
