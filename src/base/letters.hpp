#pragma once

#include <string>
#include <string_view>

namespace marelle {

/// UTF-8 `text` in lower case and without accents, whichever way they were encoded: the form in
/// which words and names are compared. src/platform defines it.
std::string folded(std::string_view text);

/// How an accent is encoded: within its letter, as most programs do, or after it, as macOS may.
enum class Accents { composed, decomposed };

/// UTF-8 `text` with all its accents encoded that way. src/platform defines it.
std::string with_accents(std::string_view text, Accents accents);

}  // namespace marelle
