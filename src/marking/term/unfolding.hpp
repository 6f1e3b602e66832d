#pragma once

#include <set>
#include <span>

#include "marking/term/work_file.hpp"

/// From work files to hand-ins.
namespace marelle::marking {

/// Tells work from what was handed out.
class Starters {
public:
    explicit Starters(const Exercise& exercise);

    /// False if the code is the handout or nothing, comments and layout aside.
    bool is_begun(const ExerciseWork& work) const;

private:
    std::set<std::string> given_;
};

/// The files of one pupil's `works`, with serials from 0. Nothing tells which of two work files has
/// the later code, so several are versions in folders of their own, of which the best counts.
Outlines unfold(const Exercise& exercise, std::span<const ExerciseWork* const> works);

}  // namespace marelle::marking
