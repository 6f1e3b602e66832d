#pragma once

#include "marking/term/term.hpp"

/// A term as a JSON document, which holds a saved marking for its roll and for each exercise.
/// docs/storage.md describes it.
namespace marelle::marking {

std::string save_term(const Term& term);

/// Puts the document in the place of all that `term` holds, unless it is damaged. Only the code
/// that `term` has not just marked is left waiting.
Result<void> open_term(Term& term, std::string_view text);

}  // namespace marelle::marking
