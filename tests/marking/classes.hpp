#pragma once

#include "marking/classroom/arrivals.hpp"
#include "marking/classroom/class_list.hpp"
#include "marking/classroom/edits.hpp"
#include "marking/fixtures.hpp"
#include "marking/pupils.hpp"

namespace marelle::marking {

inline std::string sample(const std::string& game, const std::string& name) {
    return pupil_named(game, name).source;
}

inline void drop(Classroom& room, const std::vector<Entry>& entries) {
    receive(room, find_hand_ins(*room.exercise, "1A", entries), "1A",
            static_cast<int>(entries.size()));
    match_class_list(room);
}

/// A class that is not marked yet.
inline Classroom class_of(const std::string& game, const std::vector<Entry>& entries) {
    Classroom room = make_classroom(suite_of(game)->exercise);
    drop(room, entries);
    return room;
}

inline void mark_all(Classroom& room) {
    for (const Row& row : room.rows) {
        if (row.is_waiting()) {
            take_report(
                room, row.edition,
                mark_one(suite_of(room.exercise->name), sandbox(), hand_in_of(row)).value());
        }
    }
}

inline Row& row_named(Classroom& room, const std::string& name) {
    for (Row& row : room.rows) {
        if (row.name == name) {
            return row;
        }
    }
    throw std::runtime_error("no row called " + name);
}

/// `name: files` for each row.
inline std::vector<std::string> table_of(const Classroom& room) {
    std::vector<std::string> lines;
    for (const Row& row : room.rows) {
        lines.push_back(row.name + ':');
        for (const Outline& file : row.work.value_or(Submission()).files) {
            lines.back() += ' ' + file.path;
        }
    }
    return lines;
}

}  // namespace marelle::marking
