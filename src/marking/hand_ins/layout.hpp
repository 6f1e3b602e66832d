#pragma once

#include "marking/hand_ins/folder.hpp"

/// Whether a folder is one pupil's or holds several.
namespace marelle::marking {

/// True if the folder or zip that the teacher named holds several pupils.
bool is_class(const Exercise& exercise, const Folder& folder);

/// The same for one that is inside a class, where it is more likely to be one pupil's.
bool is_group(const Exercise& exercise, const Folder& folder);

/// True if `file`, one of the `neighbours` that lie in a class's folder, is a pupil's hand-in.
bool is_hand_in(const Exercise& exercise, const Outline& file, const Files& neighbours);

/// The same for a folder: one like `sujet`, with no work in it, is the teacher's.
bool is_hand_in(const Exercise& exercise, const Folder& folder);

}  // namespace marelle::marking
