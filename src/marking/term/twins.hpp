#pragma once

#include "marking/classroom/classroom.hpp"

/// Rows that have the same files, to the byte, need only one marking.
namespace marelle::marking {

/// Gives one edition to the twins that wait. It is a new one, so that what is shared is never the
/// result of a run that was begun for one of them alone.
void join_twins(Classroom& room);

/// Gives each row that waits the report that it had for the same files in `former`.
void reuse_reports(Classroom& room, const Classroom& former);

}  // namespace marelle::marking
