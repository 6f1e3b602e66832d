#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "marking/exercises/exercise.hpp"

namespace marelle::marking {

/// The files of an `exercise` that was loaded from `entries`, for a teacher to edit: one Python
/// file whose header has this `id`, a statement, then the others. With `only`, they have no text in
/// the other language.
std::vector<TextFile> files_to_adapt(const Exercise& exercise, const std::vector<Entry>& entries,
                                     std::string_view id, std::optional<Language> only);

}  // namespace marelle::marking
