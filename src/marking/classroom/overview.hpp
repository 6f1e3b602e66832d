#pragma once

#include "marking/classroom/classroom.hpp"

/// What a class got wrong, without anybody's name.
namespace marelle::marking {

struct CommonFault {
    int pupils = 0;
    /// The verdict, the rule and the shortest example, without what is one pupil's own.
    FunctionReport function;
};

struct MissedBug {
    int pupils = 0;
    Message nudge;
};

struct Overview {
    /// How many pupils have verdicts, and how many of them have each function right.
    int marked = 0;
    std::vector<int> right;
    /// Commonest first. A function that is not written is no fault.
    std::vector<CommonFault> faults;
    /// Among the pupils who wrote tests.
    std::vector<MissedBug> missed;
    /// Of those who have a mark.
    std::optional<Points> mean;
    std::optional<Points> median;
};

Overview overview_of(const Classroom& room);

}  // namespace marelle::marking
