#pragma once

#include <string_view>
#include <vector>

#include "reading/input.hpp"
#include "sheets/worksheet.hpp"

/// Where the names are in the lines and columns of a class list.
namespace marelle::sheets {

/// Enough to hold more names than the limit, under titles and among empty fields.
inline constexpr std::size_t most_records = std::size_t{8} * most_names;

/// The lines that hold something, up to `most_records`. A quoted field may run over a few.
std::vector<Line> records_of(std::string_view text);

/// What stands where a name is expected. It may still be a title or a total.
struct ListedName {
    std::string text;
    int line = 0;
    /// It has both parts that the header asks for, so it is a pupil whatever it looks like.
    bool is_sure = false;
};

/// The name on each line under the header, or on every line if there is none.
std::vector<ListedName> names_in_rows(const std::vector<Line>& records);

}  // namespace marelle::sheets
