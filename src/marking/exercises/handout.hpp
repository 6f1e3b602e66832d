#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "marking/exercises/exercise.hpp"

namespace marelle::marking {

/// The handout's file of visible tests, and its module for the section `env`.
inline constexpr std::string_view tests_file = "tests.py";
inline constexpr std::string_view context_module = "contexte";

enum class Edition { starter, solution };

/// The file that the pupil fills in.
std::string main_source(const Exercise& exercise, Language language, Edition edition);

/// What the pupil is given: the statement if there is one, the file to fill in, then the others.
std::vector<TextFile> handout(const Exercise& exercise, Language language,
                              Edition edition = Edition::starter);

/// The statement's pictures that are not among those files already.
std::vector<TextFile> pictures_to_add(const Exercise& exercise);

/// The exercise without anything that pupils must not see, as files that can be loaded again.
std::vector<TextFile> pupils_copy(const Exercise& exercise);

}  // namespace marelle::marking
