#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/reader.hpp"

namespace marelle {

/// The lines of one puzzle in a plain file.
struct Block {
    std::string name;
    /// The title that stands right above the rows.
    std::optional<Line> title;
    /// A first line that may give the size, or be a row.
    std::optional<Line> size_line;
    std::vector<Line> rows;
    std::vector<Error> warnings;
};

/// The block's table: its size line becomes the attribute `size`, and its rows are cut into fields
/// if they have a delimiter.
Found<Table> to_table(Block block, const Dialect& dialect);

}  // namespace marelle
