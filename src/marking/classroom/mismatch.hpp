#pragma once

#include "marking/hand_ins/sharing.hpp"

namespace marelle::marking {

struct Mismatch {
    Message text;
    /// The name of the built-in exercise that they did, if there is one.
    std::string likelier;
};

/// Says so if most of the works are not of this exercise.
std::optional<Mismatch> mismatch_of(const Exercise& exercise, const std::vector<Submission>& works);

}  // namespace marelle::marking
