#pragma once

#include "marking/classroom/classroom.hpp"
#include "marking/report/spreadsheet.hpp"

namespace marelle::marking {

/// The class's table for a spreadsheet.
std::string to_csv(const Classroom& room, Language language, CsvStyle style);

/// True if `start`, the start of a file, is that of such a table, in any language.
bool is_table_of_marks(std::string_view start);

}  // namespace marelle::marking
