#pragma once

#include <optional>
#include <string_view>

#include "marelle/grid.hpp"
#include "marelle/level.hpp"
#include "marelle/result.hpp"

/// The phrases and checks that the games have in common.
namespace marelle {

/// The level whose English name is `name`.
std::optional<Level> level_named(std::string_view name);

/// The level in the reader's language.
Message level_message(Level level);

/// A size as rows by columns: `6×8`.
std::string size_text(Size size);

/// Refuses a size with a side outside `smallest` to `largest`, naming both.
Result<void> check_sides(Size size, int smallest, int largest);

/// How the keys of sentences end that give the place of `error`: `at_line`, `at_column`, or
/// `at_cell` if its message starts by naming a cell.
std::string_view place_key(const Error& error);

/// The error of work that its `Progress` stopped.
Error stopped();

/// Reports to `progress`, if there is one. False means "stop".
inline bool keep_going(const Progress& progress, double done = -1) {
    return !progress || progress(done);
}

}  // namespace marelle
