#pragma once

#include "marking/classroom/classroom.hpp"

namespace marelle::marking {

/// Gives a row to each of the `names`, in place of those of an earlier list, then matches them.
void set_class_list(Classroom& room, const std::vector<std::string>& names);

/// Gives each work that is not yet a listed pupil's to the pupil or the pair that it is named
/// after, and sorts the rows.
void match_class_list(Classroom& room);

/// True if all the words of `name` are in `text`, whatever their order, case and accents, and even
/// if they are run together.
bool names_pupil(std::string_view text, std::string_view name);

}  // namespace marelle::marking
