#pragma once

#include "marking/classroom/classroom.hpp"

/// Files that come to a class which may have some of them already.
namespace marelle::marking {

struct Arrival {
    /// False if the class had it all, and is as it was.
    bool has_news = false;
    /// What changed and what did not, for the teacher. Nothing for a first drop.
    std::vector<Message> notes;
};

/// Takes in what `find_hand_ins` made of the folder or zip called `name`, which had `count`
/// entries. A file that the class has received before changes nothing. A new one goes to the rows
/// that hold what its sender handed in earlier, or else to a row of its own.
Arrival receive(Classroom& room, Sharing sharing, const std::string& name, int count);

}  // namespace marelle::marking
