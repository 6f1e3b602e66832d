#pragma once

#include "marking/classroom/classroom.hpp"

/// Saved markings of version 1, which Marelle 1.1 wrote.
namespace marelle::marking {

/// Gives the document the shape of version 2. What is malformed stays so, for the reader to name.
void reshape_first_marking(Json& json, const std::map<int, std::string>& checksums);

/// Works out what version 1 did not record: what was received, and what the figures were typed for.
Classroom completed_first_marking(Classroom room);

}  // namespace marelle::marking
