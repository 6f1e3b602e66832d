#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace marelle {

/// One field of a spreadsheet's line, without its quotes or the spaces around it.
struct Field {
    std::string text;
    /// Where it starts, in characters from 1.
    int column = 0;
};

/// Cuts `line` at each `delimiter` that is not between quotes. It stops after `most` + 1 fields, so
/// that the caller sees a line that is too long without paying for it.
std::vector<Field> split_fields(std::string_view line, char delimiter, int most);

}  // namespace marelle
