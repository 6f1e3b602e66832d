#pragma once

#include <span>
#include <vector>

#include "system/files.hpp"

namespace marelle {

/// Writes tables or sheets. A file that one would replace is first copied aside, unless it is known
/// to be still as this wrote it. Gives a warning for each that was copied.
Result<std::vector<Error>> write_outputs(std::span<const NewFile> files);

}  // namespace marelle
