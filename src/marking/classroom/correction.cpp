#include "marking/classroom/correction.hpp"

#include <algorithm>

namespace marelle::marking {
namespace {

const Criterion* criterion_called(const Scale& scale, const std::string& key) {
    const auto found = std::find_if(scale.criteria.begin(), scale.criteria.end(),
                                    [&key](const Criterion& each) { return each.key == key; });
    return found == scale.criteria.end() ? nullptr : &*found;
}

/// A criterion that the teacher judges by hand stays, even if the exercise no longer asks for it.
Scale corrected_scale(const Scale& teachers, const Scale& old_usual, const Scale& new_usual) {
    Scale scale{.out_of = teachers.out_of};
    for (const Criterion& usual : new_usual.criteria) {
        const Criterion* set = criterion_called(teachers, usual.key);
        const Criterion* old = criterion_called(old_usual, usual.key);
        if (set != nullptr) {
            scale.criteria.push_back(old != nullptr && old->points == set->points ? usual : *set);
        } else if (old == nullptr || !usual.is_by_hand()) {
            scale.criteria.push_back(usual);
        }
    }
    for (const Criterion& set : teachers.criteria) {
        if (set.is_by_hand() && criterion_called(scale, set.key) == nullptr) {
            scale.criteria.push_back(set);
        }
    }
    return scale;
}

}  // namespace

Classroom with_exercise(Classroom room, const Exercise& exercise) {
    std::map<int, int> editions;
    for (Row& row : room.rows) {
        if (!row.work) {
            continue;
        }
        row.saved_mark = row.report ? room.mark(row).points : row.saved_mark;
        row.report.reset();
        row.code.clear();
        row.edition = editions.try_emplace(row.edition, room.counter++).first->second;
        survey(exercise, row.work->files);
        for (Version& version : row.earlier) {
            survey(exercise, version.files);
        }
    }
    survey(exercise, room.strays);
    room.scale = corrected_scale(room.scale, usual_scale(*room.exercise), usual_scale(exercise));
    room.exercise = &exercise;
    return room;
}

}  // namespace marelle::marking
