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

/// The ways to give an error's place. `at_cell` is for a cause that starts by naming a cell.
struct PlaceSentences {
    SentenceKey at_line;
    SentenceKey at_column;
    SentenceKey at_cell;
};

/// The one of `sentences` that suits `error`, with its `line`, `column` and `cause`.
Message at_place(const Error& error, const PlaceSentences& sentences);

/// The error of work that its `Progress` stopped.
Error stopped();

/// Reports to `progress`, if there is one. False means "stop".
inline bool keep_going(const Progress& progress, double done = -1) {
    return !progress || progress(done);
}

}  // namespace marelle
