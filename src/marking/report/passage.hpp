#pragma once

#include <optional>
#include <string>
#include <vector>

#include "marking/report/report.hpp"

namespace marelle::marking {

/// The few lines of what a call printed, or of a long text that it returned, that show its fault.
struct Passage {
    /// The number of the first of `lines`, from 1, and how many there are in all.
    int first = 1;
    int total = 0;
    /// The faulty one is empty if it is the one after the last.
    std::vector<std::string> lines;
    /// The number of the first line at fault; 0 if that is not known.
    int faulty = 0;
    /// What that line should have been, if there is only one way and it may be told.
    std::optional<std::string> expected;
};

/// Nothing if the result is better read as a Python value.
std::optional<Passage> passage_of(const Example& example);

}  // namespace marelle::marking
