#pragma once

#include "marking/classroom/classroom.hpp"

/// Who sent a hand-in, from one drop to the next.
namespace marelle::marking {

/// The platform's number for the pupil; or else the listed names that the work bears, or the words
/// of its own name. Empty if there is none of these.
std::string sender_of(const Classroom& room, const Submission& work);

/// True if that is the name, or part of the name, of several pupils of the class list.
bool is_shared_name(const Classroom& room, std::string_view sender);

/// What the folders around a work are called, as `TG1`. Empty if they are named after no one.
std::string group_of(const Exercise& exercise, const Submission& work);

/// The sender of each of the `works` of one drop. Whoever may be a namesake of an earlier sender
/// becomes another sender, with something in brackets after their name. A row too many can be
/// merged, whereas a wrong version would take a pupil's mark.
std::vector<std::string> tell_senders(const Classroom& room, std::vector<Submission>& works);

}  // namespace marelle::marking
