#pragma once

#include <span>

#include "marking/hand_ins/sharing.hpp"
#include "terminal/command.hpp"

namespace marelle {

struct Gathered {
    std::vector<marking::Submission> works;
    /// What was assumed or left out, for the caller to show where it will be seen.
    std::vector<Error> warnings;
    /// `bad_input` if something could not be read.
    Exit exit = Exit::done;
};

/// The works at `paths`, where `-` is standard input. It complains of what cannot be read, and goes
/// on.
Gathered gather_hand_ins(const marking::Exercise& exercise, std::span<const std::string> paths,
                         Terminal& terminal);

}  // namespace marelle
