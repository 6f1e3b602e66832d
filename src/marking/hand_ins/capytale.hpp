#pragma once

#include "marking/hand_ins/sharing.hpp"

namespace marelle::marking {

/// Moves what Capytale exported out of `files`: to each pupil whom its `rapport.txt` lists, and the
/// activity's own files to those who use them.
void take_capytale(const Exercise& exercise, Outlines& files, Sharing& sharing);

}  // namespace marelle::marking
