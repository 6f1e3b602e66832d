#pragma once

#include "marking/handing_back/sheet.hpp"
#include "marking/report/spreadsheet.hpp"
#include "marking/term/term.hpp"

/// What a term hands back. The column of marks and Moodle's worksheet are those of its roll.
namespace marelle::marking {

/// A line of `class progress --json`.
Json progress_json(const Term& term, std::size_t rank, Language language);

std::string to_csv(const Term& term, Language language, CsvStyle style);

/// True if `start`, the start of a file, is that of such a table, in any language.
bool is_table_of_progress(std::string_view start);

/// Writes the sheets of the roll: the one mark, then each exercise. `term` must outlive it.
ArticleWriter articles_of(const Term& term);

}  // namespace marelle::marking
