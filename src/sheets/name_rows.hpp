#pragma once

#include <string_view>
#include <vector>

#include "marelle/result.hpp"
#include "sheets/name_headings.hpp"

/// A class list as rows of fields, however it was written.
namespace marelle::sheets {

struct NameRows {
    std::vector<Fields> rows;
    /// The line of each row.
    std::vector<int> lines;
    /// A comma and a space part the fields, as in a sentence.
    bool is_prose = false;
    /// Each row is one string of a list, and so a name whatever it looks like.
    bool is_literal = false;
};

/// The rows of a text: its lines, or the elements of its Python or JSON list, under a row of their
/// keys if they are objects. Fails if there are far more than the limit on names.
Result<NameRows> name_rows_of(std::string_view text);

}  // namespace marelle::sheets
