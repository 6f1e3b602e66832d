#pragma once

#include <string_view>

namespace marelle {

/// True if the brackets of a JSON text stay within `limits::nesting`. Check it before parsing: a
/// tree of brackets takes a hundred times the memory of its text.
bool nests_within_limit(std::string_view json);

}  // namespace marelle
