#pragma once

#include <span>
#include <string>
#include <vector>

namespace marelle::sheets {

using Fields = std::vector<std::string>;

/// The one or two columns that make a name, in order; none if `header` is not a header. Among
/// columns of one kind, the one that is fullest in `rows` is taken.
std::vector<std::size_t> name_columns(const Fields& header, std::span<const Fields> rows = {});

}  // namespace marelle::sheets
