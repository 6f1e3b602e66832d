#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "reading/cells.hpp"
#include "reading/input.hpp"

/// The records of a CSV file: a class list, or a platform's table.
namespace marelle::sheets {

/// The first `most` lines of `text` that hold something. One with an open quote goes on to where
/// that closes, if it does within `longest` lines.
std::vector<Line> csv_records(std::string_view text, std::size_t longest, std::size_t most);

/// The fields of a record, without their quotes.
std::vector<std::string> csv_fields(std::string_view record, Separator separator);

}  // namespace marelle::sheets
