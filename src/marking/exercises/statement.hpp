#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "marelle/result.hpp"

/// Takes out of a statement's Markdown what was written for a site's builder or for the teacher.
namespace marelle::marking {

/// Stands for each byte that is taken out, so that the lines keep their numbers.
inline constexpr char erased = '\0';

/// `page`, with its comments, macros, inclusions and blocks of answers `erased`. Adds to
/// `left_out` each one that the teacher may have meant pupils to read.
std::string with_hidden_erased(std::string_view page, std::vector<Error>& left_out);

/// `page` without what is `erased`, nor the lines that this leaves blank.
std::string closed_up(std::string_view page);

/// `page`, with its code `erased`.
std::string prose_of(std::string_view page);

/// The number of the line that holds the byte `at`.
int line_at(std::string_view page, std::size_t at);

}  // namespace marelle::marking
