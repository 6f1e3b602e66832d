#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "protocol/games.hpp"

namespace marelle {

/// What comes of a file, a line for each thing: a puzzle as `row/row/row [name]`, a warning after
/// `? `, an error after `! `.
std::vector<std::string> reading_of(AnyGame game, std::string_view bytes, Arguments options = {});

/// The same for a class list, whose pupils come on one line, between bars.
std::vector<std::string> reading_of_names(std::string_view bytes);

}  // namespace marelle
