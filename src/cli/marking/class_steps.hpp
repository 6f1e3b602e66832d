#pragma once

#include "cli/marking/common.hpp"
#include "marking/handing_back/sheet.hpp"
#include "marking/report/spreadsheet.hpp"
#include "sheets/worksheet.hpp"

/// What `mark` and `class progress` both do with a class.
namespace marelle::cli {

/// The table may only replace an earlier one, which `is_ours` knows by its start. `--csv *`, with
/// the name forgotten, must not destroy a pupil's work.
Result<void> check_csv_path(const Arguments& arguments, bool (*is_ours)(std::string_view));

/// That of `--names`; an empty one without it.
Result<sheets::ClassList> class_list_of(const Arguments& arguments, Terminal& terminal);

/// Names the pupils as the list does, if there is one, and says what took a guess.
void apply_class_list(marking::Classroom& room, const std::vector<std::string>& names,
                      std::vector<Error>& warnings);

/// Marks each work once, even a pair's.
Result<void> mark_rows(const Bench& bench, marking::Classroom& room, const Progress& progress);

using TableWriter = std::function<std::string(marking::CsvStyle)>;

/// Writes the table and the sheets that were asked for, and gives the reason for each that fails.
std::vector<Error> hand_back(const marking::Classroom& room, const TableWriter& table,
                             const marking::ArticleWriter& article, const Arguments& arguments,
                             Language language, std::vector<Error>& warnings);

}  // namespace marelle::cli
