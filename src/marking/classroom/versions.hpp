#pragma once

#include <set>

#include "marking/classroom/classroom.hpp"

/// A pupil's successive hand-ins. One is marked, and the others are kept.
namespace marelle::marking {

/// What one drop brings to a row.
struct Delivery {
    /// The new files. One that has the path of a file of the row is its next version.
    Outlines files;
    /// The serials of the files that came again as they were, and so are not withdrawn.
    std::set<int> repeated;
};

/// Makes a new version of the row's work, and says whether it did. New code, a new report or a new
/// window takes the place of the old one, and the other files stay. A file that cannot be read, or
/// is empty, takes the place of no code: it only leaves a note.
bool deliver(Classroom& room, Row& row, Delivery delivery);

/// Exchanges the version that is marked with the one of that rank in `earlier`.
void restore_version(Classroom& room, Row& row, std::size_t rank);

/// The files of `files` that are not among `others`.
std::vector<const Outline*> files_not_in(const Outlines& files, const Outlines& others);

/// Tells apart the states of the files that the criterion `key` judges; all of them if it is empty.
std::int64_t basis_of(const Row& row, std::string_view key);

/// The keys of the figures that were typed for other files than the row has now. The mark's is
/// empty.
std::vector<std::string> outdated_figures(const Classroom& room, const Row& row);

}  // namespace marelle::marking
