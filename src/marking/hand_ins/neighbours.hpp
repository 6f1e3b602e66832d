#pragma once

#include "marking/hand_ins/hand_in.hpp"
#include "marking/hand_ins/names.hpp"

/// Which of the loose files of a folder go together.
namespace marelle::marking {

/// True if `other` only serves `file`: it helps it, is data that it names, or imports it as a
/// window or tests do.
bool serves(const Exercise& exercise, const Outline& other, const Outline& file);

/// Adds to `work` the `neighbours` that serve its files, or serve those.
void add_servants(const Exercise& exercise, Submission& work, const Outlines& neighbours);

/// The work of `file`, which is to be marked whatever its name. Of its `neighbours`, the files of
/// the same folder, it gets those that go with it, and no other solution.
Submission work_of_file(const Exercise& exercise, const Entry& file, const Outlines& neighbours);

/// How surely a file is named after an `Owner`: 0 if not at all, and more for a longer name.
/// `zoe.pdf` and `rapport_zoe.pdf` are Zoé's, but `zoel.pdf` is not.
std::size_t likeness(const Outline& file, const Words& name);

}  // namespace marelle::marking
