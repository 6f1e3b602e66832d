#pragma once

#include "marking/classroom/classroom.hpp"
#include "marking/hand_ins/overlap.hpp"

namespace marelle::marking {

/// Gives a row to each of the `names`, in their order and in place of those of an earlier list,
/// then matches them.
void set_class_list(Classroom& room, const std::vector<std::string>& names);

/// Gives each work that is not yet a listed pupil's to the pupil or the pair that it is named
/// after, and sorts the rows.
void match_class_list(Classroom& room);

/// What was guessed to be one pupil's, cut by the listed pupils whom its files are named after.
std::vector<Submission> cut_by_list(const Classroom& room, const Submission& work);

/// The words of each row's name, as the list has it; none for a row that is not of the list.
std::vector<Words> listed_names(const Classroom& room);

}  // namespace marelle::marking
