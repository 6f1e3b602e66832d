#pragma once

#include <set>

#include "marking/classroom/classroom.hpp"

namespace marelle::marking {

/// Python `source` without its comments and its layout. Its blocks and its strings stay.
std::string plain_code(std::string_view source);

/// That of the file at `path` and of the pupil's modules that it imports; empty for the starter.
std::string own_code(const Exercise& exercise, const Submission& work, std::string_view path);

/// The groups of two rows or more that have the same code.
std::vector<std::vector<const Row*>> same_code_groups(const Classroom& room);

/// True if the row's code holds the whole model answer of a built-in exercise, which any pupil
/// can get at.
bool is_model_answer(const Classroom& room, const Row& row);

/// The numbers of all such rows.
std::set<int> model_answer_rows(const Classroom& room);

/// The names of the other rows that have this one's code.
std::vector<std::string> same_as(const Classroom& room, const Row& row);

}  // namespace marelle::marking
