#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "marking/exercises/exercise.hpp"

/// What the name of a file or a folder says of whose it is, and of when it was made.
namespace marelle::marking {

using Words = std::vector<std::string>;

/// The runs of letters and the runs of digits in `name`, `folded`.
Words name_words(std::string_view name);

/// The words, with a space between them.
std::string joined(const Words& words);

/// The part of a name that could tell one pupil from another.
struct Owner {
    /// In alphabetical order. There are none in `binero (2)`, `projet final` or `2026-03-10`.
    Words words;
    /// As it was written: `Zoé Roy` for `binero_Zoé Roy_v2`.
    std::string text;
};

Owner owner_in(const Exercise& exercise, std::string_view name);

/// False for `projet`, and for a name such as `groupe A` or `TG1`.
bool is_personal(const Exercise& exercise, std::string_view name);

/// True for a word such as `de` or `et`, which says nothing by itself.
bool is_link_word(std::string_view word);

/// True for a word such as `main` or `nouveau`, which any file may bear, and some pupils too.
bool is_also_surname(std::string_view word);

/// True for `binero (2)`, the name that a browser gives to a second download; and for `copie2`,
/// whose number may be a pupil's, unlike that of `v2` or `séance 2`.
bool is_numbered_copy(std::string_view name);
bool ends_in_bare_number(std::string_view name);

/// The last date in `path`, with its time if it has one, as a number that grows with it; else 0.
std::int64_t date_in(std::string_view path);

/// Positive for a path that says `final`, negative for one that says `old`.
int lateness_of(std::string_view path);

/// Sorting by it puts `Élodie` before `Éric`, both before `Eva`, and `poste 9` before `poste 10`.
std::string sorting_key(std::string_view name);

}  // namespace marelle::marking
