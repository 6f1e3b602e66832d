#pragma once

#include "marking/hand_ins/sharing.hpp"
#include "marking/term/work_file.hpp"

/// Work files as the hand-ins of one exercise.
namespace marelle::marking {

/// Like `find_hand_ins`, for what `take_work_files` left of the `entries`.
Sharing find_other_hand_ins(const Exercise& exercise, std::string_view name,
                            const std::vector<Entry>& entries, const WorkFiles& taken);

/// Adds a work for each pupil who has begun the exercise, and a note that names the others. Their
/// files' serials start at `first`. Gives the next one.
int add_portfolios(Sharing& sharing, const Exercise& exercise, std::vector<Portfolio> portfolios,
                   int first);

}  // namespace marelle::marking
